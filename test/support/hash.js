/** FNV-1a as eight hex digits: short enough to pin hundreds of puzzles, and the same in Node and browsers. */
export function hash(text) {
  let bits = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193);
  }
  return (bits >>> 0).toString(16).padStart(8, '0');
}
