// A link holds its symbols as one text, which the browser splits into letters. Since Unicode 15.1, two consonants
// with a virama between them are one letter in Hindi and its relatives. An older browser counts two, so it cannot
// read such a link from a newer one, nor a newer browser one from it.
import { characters } from 'music-grid/engine/board/symbols';

/** The blocks from Devanagari to Malayalam, and those of Myanmar and Khmer. */
const INDIC = '[\\u0900-\\u0d7f\\u1000-\\u109f\\u1780-\\u17ff]';
const VIRAMA = '[\\u094d\\u09cd\\u0acd\\u0b4d\\u0c4d\\u0d4d\\u1039\\u17d2]';
const JOINED_CONSONANTS = new RegExp(`(?=${INDIC})\\p{L}\\p{M}?${VIRAMA}\\u200d?${INDIC}`, 'u');

const THIS_BROWSER_IS_OLD =
  'This browser is too old to read the letters of this puzzle. Update it, or open the link in another browser.';
const OTHER_BROWSER_WAS_OLD =
  'This link was made in a browser that is too old for its letters. Ask for it to be made again in a newer one.';

export class OldBrowserError extends Error {}

/** For a link that is whole but cannot be read: throws if its symbols are ones that browsers count differently. */
export function checkJoinedLetters(symbols: string): void {
  const joined = JOINED_CONSONANTS.exec(symbols)?.[0];
  if (!joined) return;
  throw new OldBrowserError(characters(joined).length > 1 ? THIS_BROWSER_IS_OLD : OTHER_BROWSER_WAS_OLD);
}
