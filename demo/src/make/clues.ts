// Keeps a clue from giving its answer away. A sentence that uses the word makes a good clue once the word is a gap.
import { characters } from 'music-grid/engine/board/symbols';

const GAP = '____';
/** The accents of Latin, Greek and Cyrillic letters, and the vowel points of Hebrew and Arabic. */
const ACCENTS = /(?=\p{Mn})[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]/gu;
const KATAKANA = /[\u30a1-\u30f6]/g;
const KATAKANA_TO_HIRAGANA = -0x60;
/**
 * In these scripts a short word often stands inside an unrelated one, as CAT does in "education". Other scripts
 * have no spaces, or join particles to a word, so there the answer is hidden wherever it stands.
 */
const ALPHABETIC = '[\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}\\d]';
const LETTERS_AT_START = new RegExp(`^${ALPHABETIC}*`, 'u');
const LETTERS_AT_END = new RegExp(`${ALPHABETIC}*$`, 'u');
/** The common endings of English, and any ending in Greek or Cyrillic, where most words have one. */
const WORD_ENDING = /^(S|ES|ED|EN|ING|ERS?|[\p{sc=Greek}\p{sc=Cyrillic}]{1,3})$/u;

/** The same for all the ways of writing a character that a reader would take for the same. */
function simplify(character: string): string {
  return character
    .normalize('NFKD')
    .replace(ACCENTS, '')
    .normalize()
    .toUpperCase()
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA))
    .replace(/[‘’]/, "'")
    .replace(/[\s\p{Pd}]/u, ' ');
}

/** Whether a reader would notice the answer between the text before it and the text after it. */
function isNoticeable(textBefore: string, answer: string, textAfter: string): boolean {
  const before = LETTERS_AT_START.exec(answer)?.[0] ? (LETTERS_AT_END.exec(textBefore)?.[0] ?? '') : '';
  const after = LETTERS_AT_END.exec(answer)?.[0] ? (LETTERS_AT_START.exec(textAfter)?.[0] ?? '') : '';
  const isShort = answer.length < 4;
  // HAPPY shows in "unhappy" and BALL in "football", but HERE does not in "there", nor RING in "during".
  if (before) return !isShort && before.length >= 2 && (before + answer + after).length >= 7;
  if (!after || !isShort) return true;
  // RUN shows in "runs" and "running", but not in "rung".
  const doublesLastLetter = after[0] === answer.at(-1);
  return WORD_ENDING.test(after) || (doublesLastLetter && WORD_ENDING.test(after.slice(1)));
}

/** The clue with a gap wherever it shows `word`: "My friends" becomes "My ____s". A gap takes whole characters. */
export function hideAnswer(clue: string, word: string): string {
  const answer = characters(word.replace(/^\p{P}+|\p{P}+$/gu, '').trim())
    .map(simplify)
    .join('');
  if (!answer) return clue;
  const shown = characters(clue);
  const simplified = shown.map(simplify);
  const text = simplified.join('');
  const characterAt = simplified.flatMap((part, index) => new Array<number>(part.length).fill(index));

  let start = text.indexOf(answer);
  while (start >= 0) {
    const end = start + answer.length;
    const hides = isNoticeable(text.slice(0, start), answer, text.slice(end));
    if (hides) {
      shown.fill('', characterAt[start], characterAt[end - 1] + 1);
      shown[characterAt[start]] = GAP;
    }
    start = text.indexOf(answer, hides ? end : start + 1);
  }
  return shown.join('');
}
