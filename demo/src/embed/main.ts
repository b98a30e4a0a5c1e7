import '../iframe/main.js';
