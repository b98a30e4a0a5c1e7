import { stylesFor, type Embed } from './embed.js';

/** The element that an embed describes. */
export function createPuzzle(embed: Embed, box: string = ''): HTMLElement {
  const puzzle = document.createElement(embed.tag);
  if (box) puzzle.style.cssText = box;
  for (const [name, value] of Object.entries(embed.attributes)) puzzle.setAttribute(name, value);
  for (const [property, value] of stylesFor(embed)) puzzle.style.setProperty(property, value);
  if (embed.lang) puzzle.lang = embed.lang;
  puzzle.textContent = embed.words;
  return puzzle;
}
