import './register.js';

export * from './element/index.js';
