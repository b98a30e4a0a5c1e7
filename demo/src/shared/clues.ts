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
/** The plain endings of English, and any ending in Greek or Cyrillic, where most words have one. */
const WORD_ENDING = /^(S|ES|ED|EN|INGS?|ERS?|EST|LY|[\p{sc=Greek}\p{sc=Cyrillic}]{1,3})$/u;

const lettersAtStart = (text: string): string => LETTERS_AT_START.exec(text)?.[0] ?? '';
const lettersAtEnd = (text: string): string => LETTERS_AT_END.exec(text)?.[0] ?? '';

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

/** The answer as it stands in a word, and the endings that it must then have: MAKE is MAK in "making". */
function stemsOf(answer: string): [stem: string, endings?: RegExp][] {
  if (/^[^AEIOU]IE$/.test(answer)) return [[answer], [`${answer[0]}Y`, /^ING$/]];
  if (/[AEIOUY].*[^E]E$/.test(answer)) return [[answer], [answer.slice(0, -1), /^(INGS?|ED|ERS?|EST)$/]];
  if (/[^AEIOU]Y$/.test(answer)) return [[answer], [`${answer.slice(0, -1)}I`, /^(E[SDR]|EST|LY|NESS)$/]];
  return [[answer]];
}

/** Whether a reader would notice the answer in a word that has these letters before and after it. */
function isNoticeable(before: string, answer: string, after: string): boolean {
  const isShort = answer.length < 4;
  // HAPPY shows in "unhappy" and BALL in "football", but HERE does not in "there", nor RING in "during".
  if (before) return !isShort && before.length >= 2 && (before + answer + after).length >= 7;
  // FRIEND shows in "friendship", but CARE does not in "career".
  if (!after || (!isShort && after.length > 2) || answer.length > 4) return true;
  // RUN shows in "runs" and "running", but not in "rung".
  const doublesLastLetter = after[0] === answer.at(-1);
  if (answer.endsWith('E')) return (isShort ? /^(S|D|ING)$/ : /^(S|D|N|RS?|ST|LY)$/).test(after);
  // A word such as HOP doubles its last letter before a vowel, so "hoping" and "hopes" are of another word.
  if (/^[^AEIOU]+[AEIOU][BDGMNPRT]$/.test(answer) && /^[EI]/.test(after)) return false;
  return WORD_ENDING.test(after) || (doublesLastLetter && WORD_ENDING.test(after.slice(1)));
}

/** The clue with a gap for each word that shows `word`: "My friends" becomes "My ____". */
export function hideAnswer(clue: string, word: string): string {
  const answer = characters(word.replace(/^\p{P}+|\p{P}+$/gu, '').trim())
    .map(simplify)
    .join('');
  if (!answer) return clue;
  const shown = characters(clue);
  const simplified = shown.map(simplify);
  const text = simplified.join('');
  const characterAt = simplified.flatMap((part, index) => new Array<number>(part.length).fill(index));

  // T-SHIRT shows in "tshirt" too.
  for (const [stem, endings] of [...new Set([answer, answer.replaceAll(' ', '')])].flatMap(stemsOf)) {
    for (let start = text.indexOf(stem); start >= 0; start = text.indexOf(stem, start + 1)) {
      const end = start + stem.length;
      const before = lettersAtStart(stem) && lettersAtEnd(text.slice(0, start));
      const after = lettersAtEnd(stem) && lettersAtStart(text.slice(end));
      if (endings ? before || !endings.test(after) : !isNoticeable(before, stem, after)) continue;
      const first = characterAt[start - before.length];
      shown.fill('', first, characterAt[end + after.length - 1] + 1);
      shown[first] = GAP;
    }
  }
  return shown.join('');
}
