// From a word as it is written, with whatever stands in brackets or after a slash, to the forms that it gives.
import { quote, type Questions } from './questions.js';
import type { Reading } from './typed.js';
import { lettersOf, splitFields, unwrap } from './text.js';

const LENGTH = /\d+(?:[-–, ]+\d+)*(?: letters)?/;
const PART_OF_SPEECH = /(?:n|v|vb|adj|adv|prep|conj|pron|noun|verb|adjective|adverb)\.?/;
const PRONUNCIATION = /\/[^\s/][^/\t]*\/(?![\p{L}\p{N}])/u;
/** What a crossword or a dictionary puts after a word, as the source of a regular expression. */
export const NOTE = `(?:[([](?:${LENGTH.source}|${PART_OF_SPEECH.source})[)\\]]|${PRONUNCIATION.source})`;
const NOTES_AT_END = new RegExp(`^(.+?)((?: ?${NOTE})+)$`, 'u');

/** A full stop, the star of a tricky word, or a line on which a pupil copies the word. */
const TRAILING_MARKS = /(?<=[^.])\.$|(?<=\p{L})(?:\*+| ?_[_ ]{2,})$/u;
const BRACKETS_AT_END = /^([^()]+?) ?(\([^()]+\)|\[[^[\]]+\])$/;
/** As in "accident(ally)", "colo(u)r", "(un)happy" and "wool(len) hat". */
const OPTIONAL_LETTERS = /^((?:[^()]*[^\s()])?)\(-?(\p{L}+)\)([^()]*)$/u;
/** As in "equip (-ped, -ment)". */
const LISTED_ENDINGS = /^([^\s()]+) ?\(([-–]\p{L}+(?:, ?[-–]\p{L}+)*)\)$/u;
const USUAL_ENDING =
  /^(?:\p{L}?(?:e?s|e?d|e[nr]?|n|x|y|ing|est|al)|(?:al)?ly|a?t?ion|ment|ness|ful|less|in(?:nen)?)$/iu;

const FORM_CHOICES = { each: 'A puzzle for each form', first: 'A puzzle for the first form only' };

function askAboutEndings(word: string, forms: string[], questions: Questions): string[] {
  const answer = questions.ask(
    'endings',
    `What should a word such as ${quote(word)} give?`,
    FORM_CHOICES,
    'each',
  );
  return answer === 'first' ? forms.slice(0, 1) : forms;
}

/** The word without and with its optional letters, if the author means that. */
function formsInBrackets({ word, clue }: Reading, questions: Questions): string[] | undefined {
  const [, stem, endings] = LISTED_ENDINGS.exec(word) ?? [];
  if (stem) {
    const longer = splitFields(endings).map((ending) => stem + ending.slice(1));
    return askAboutEndings(word, [stem, ...longer], questions);
  }

  const [, before, optional, after] = OPTIONAL_LETTERS.exec(word) ?? [];
  if (!optional || !(before || /^\S/.test(after))) return undefined;
  const forms = [before + after, before + optional + after];
  if (after || USUAL_ENDING.test(optional)) return askAboutEndings(word, forms, questions);
  if (clue) return undefined;
  const labels = {
    clue: `The clue of ${quote(before)}`,
    ending: `An ending, for a second word ${quote(forms[1])}`,
  };
  const answer = questions.ask('brackets', `What is in the brackets of ${quote(word)}?`, labels, 'clue');
  return answer === 'ending' ? forms : undefined;
}

/** Whether the text in the brackets is a crossword's count of this word's letters, such as "3,5". */
function isLengthOf(word: string, inside: string): boolean {
  const sum = inside.match(/\d+/g)?.reduce((total, number) => total + Number(number), 0);
  return new RegExp(`^${LENGTH.source}$`).test(inside) && sum === lettersOf(word).length;
}

/** Brackets after a word hold its clue, unless it has one, or they are a dictionary's note. */
function withoutBrackets(entry: Reading): Reading {
  const [, before, brackets] = NOTES_AT_END.exec(entry.word) ?? BRACKETS_AT_END.exec(entry.word) ?? [];
  if (!before) return entry;
  const [word, inside] = [unwrap(before), unwrap(brackets.trim().slice(1, -1))];
  const unused = [brackets.trim(), ...entry.unused];
  if (isLengthOf(word, inside) || PRONUNCIATION.test(brackets)) return { ...entry, word, unused };
  // In "Four strings (6): Violin" the length shows that the clue came first.
  if (isLengthOf(entry.clue, inside)) return { ...entry, word: entry.clue, clue: word, unused };
  return entry.clue ? { ...entry, word, unused } : { ...entry, word, clue: inside };
}

/** "woman/women" is two words, but "AC/DC", "km/h" and "24/7" are one each. */
function formsAroundSlash(word: string, questions: Questions): string[] {
  const forms = word.split('/').map((form) => form.trim());
  const fewestLetters = /\p{Ll}/u.test(word) ? 2 : 3;
  if (forms.length < 2 || forms.some((form) => (form.match(/[\p{L}\p{M}]/gu)?.length ?? 0) < fewestLetters))
    return [word];
  const labels = { ...FORM_CHOICES, whole: 'One puzzle for all of it' };
  const answer = questions.ask('slash', `What should a word such as ${quote(word)} give?`, labels, 'each');
  return answer === 'whole' ? [word] : forms.slice(0, answer === 'first' ? 1 : undefined);
}

/** A reading for each form of the word. They share the clue, and the first has the date. */
export function splitForms(raw: Reading, questions: Questions): Reading[] {
  const written = { ...raw, word: raw.word.replace(TRAILING_MARKS, '') };
  const bracketed = formsInBrackets(written, questions);
  const entry = bracketed ? written : withoutBrackets(written);
  const forms = bracketed ?? formsAroundSlash(entry.word, questions);
  return forms.map((word, index) =>
    index === 0 ? { ...entry, word } : { word, clue: entry.clue, unused: [] },
  );
}
