export { mirrorSearch } from '../fixed/fill/mirror-search.js';
