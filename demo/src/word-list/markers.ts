// The numbers and bullets that stand in front of a list's items.

/** Word's bullets are in the private use area, or are the letter o. A box to tick may follow. */
export const BULLET =
  /^(?:[•◦▪▫■□●○‣⁃·・➢➤►→☐☑✓✔\uf000-\uf0ff]\s*|[-–—*+]\s+|[-–—*](?=\p{L}+(?:[\s:]|$))|o\t)(?:\[[ x]\]\s*)?/u;

const NUMBER_FORMS = [
  // "1.", "(2)", "3 - ", a number in a cell of its own, or one alone on its line. "9:30" and "1.5" are no markers.
  /[(#]?\p{Nd}{1,3}(?:\s?[.):、]+(?!\d)|\s[-–—]\s|-\s|[\t,;]|$)/u,
  // A longer number needs its dot or bracket and a space, since "1984" may be the word.
  /\p{Nd}{4,}[.)]\s/u,
  /[①-⑳]/u,
  /[ivx]{2,5}[.)]\s/u,
  // "a)", "(b)" and "c. ", but not the optional letter of "(s)he".
  /[a-z]\)|\([a-z]\)(?!\p{L})|[a-z]\.\s/u,
];
export const NUMBER = new RegExp(`^(?:${NUMBER_FORMS.map(({ source }) => source).join('|')})\\s*`, 'iu');

/** A number with only a space after it. */
const BARE_NUMBER = /^[0-9\u0660-\u0669]{1,3}\s+(?=\S)/;

/** Gives a function that finds the marker in front of any one of these lines, or nothing. */
export function markerFinder(texts: readonly string[]): (text: string) => string {
  // Numbers that do not count up are parts of phrases, as in "3 bears" and "76 Trombones".
  const lastDigits = texts.flatMap((text) => BARE_NUMBER.exec(text)?.[0].trim().at(-1)?.charCodeAt(0) ?? []);
  const countsUp = lastDigits.some((digit, index) => lastDigits[index + 1] === digit + 1);
  const patterns = countsUp ? [NUMBER, BARE_NUMBER, BULLET] : [NUMBER, BULLET];
  return (text) => patterns.map((pattern) => pattern.exec(text)?.[0]).find(Boolean) ?? '';
}
