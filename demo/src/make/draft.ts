// All that the author has typed and chosen, and the edits to it. The page is drawn from the draft.
import { readWordList, type WordList } from '../word-list/word-list.js';
import type { PuzzleSet } from '../formats/link/puzzle-set.js';
import type { Difficulty, Puzzle } from 'music-grid/engine';
import { wordKey, type Language } from './words.js';

export const DIFFICULTIES: readonly Difficulty[] = ['starter', 'easy', 'medium', 'hard', 'expert'];
export const SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
export const COPIES = [1, 2, 3, 4, 5, 6];
const MAX_LIST_LENGTH = 20_000;
/** Puzzles stay when their word or grade goes, so that going back loses none. Past this many, the oldest go. */
const MAX_STORED_DEALS = 300;
const GREEK_WORD = /\p{sc=Greek}{3}/u;

/** A board that the author is setting by hand. It may break the rule. */
export interface HandBoard extends Pick<Puzzle, 'size' | 'symbols' | 'cells'> {
  /** For a hidden word: each of its words, as indexes of symbols. */
  readonly spelling?: readonly (readonly number[])[];
  /** The cells before each edit, for Undo. The latest is last. */
  readonly past: readonly (readonly number[])[];
  /** The cells when the board was last known to have a solution. */
  readonly lastSolvable?: readonly number[];
}

/** A generated puzzle as grid text. */
export interface StoredPuzzle {
  readonly symbols: string;
  readonly givens: string;
  readonly rings: string | null;
  readonly grade: Difficulty;
}

/** The choices that go into a link beside its puzzles. */
export type PlayerSettings = Pick<PuzzleSet, 'allowsHelp' | 'smallLetters'>;

export interface Draft extends PlayerSettings {
  /** The list, as typed. */
  readonly text: string;
  /** The author's answers to the list reader's questions, by question. */
  readonly answers: Readonly<Record<string, string>>;
  readonly language: Language;
  readonly kind: 'word' | 'symbols';
  readonly difficulty: Difficulty;
  /** Null for the size that suits each word. */
  readonly size: number | null;
  /** How many puzzles each word gets. */
  readonly copies: number;
  /** By `dealKey`, the puzzles that have been generated, the oldest first. */
  readonly puzzles: Readonly<Record<string, readonly StoredPuzzle[]>>;
  /** New puzzles come from this and from `deals`, so that two tabs make the same ones. */
  readonly seed: string;
  /** By `wordKey`, how often "Another puzzle" was pressed. */
  readonly deals: Readonly<Record<string, number>>;
  /** By `wordKey`, the words whose puzzle is set by hand. */
  readonly byHand: readonly string[];
  /** By `boardKey`. A board stays when its word leaves the list, so that a slip in typing loses none. */
  readonly handBoards: Readonly<Record<string, HandBoard>>;
  /** The index of the word whose puzzle is on show. */
  readonly selected: number;
  /** Whether the link includes the letters that the author has played. */
  readonly withPosition: boolean;
  /** An earlier link whose puzzles are on show in place of the list's, or an empty string. */
  readonly openedLink: string;
  /** What applies while that link is open. The author's own settings wait unchanged. */
  readonly openedLinkSettings: PlayerSettings;
}

export function newDraft(): Draft {
  return {
    text: 'Planet: It travels round a star',
    answers: {},
    language: 'en',
    kind: 'word',
    difficulty: 'easy',
    size: null,
    copies: 1,
    seed: Math.random().toString(36).slice(2),
    deals: {},
    puzzles: {},
    byHand: [],
    handBoards: {},
    selected: 0,
    allowsHelp: true,
    smallLetters: false,
    withPosition: false,
    openedLink: '',
    openedLinkSettings: { allowsHelp: true, smallLetters: false },
  };
}

export function readList({ text, answers }: Draft): WordList {
  return readWordList(text, { answers, maxLength: MAX_LIST_LENGTH });
}

/** The key of a word's generated puzzles in `Draft.puzzles`. */
export function dealKey(
  settings: Pick<Draft, 'kind' | 'size' | 'language' | 'difficulty'>,
  word: string,
): string {
  return `${settings.difficulty} ${boardKey(settings, word)}`;
}

/** A word has a different board for each kind and size. */
export function boardKey(
  { kind, size, language }: Pick<Draft, 'kind' | 'size' | 'language'>,
  word: string,
): string {
  return `${kind} ${size ?? 'any'} ${wordKey(word, language)}`;
}

export function isByHand(draft: Draft, word: string): boolean {
  return draft.byHand.includes(wordKey(word, draft.language));
}

export function playerSettingsOf(draft: Draft): PlayerSettings {
  const { allowsHelp, smallLetters } = draft.openedLink ? draft.openedLinkSettings : draft;
  return { allowsHelp, smallLetters };
}

/** A link does not hold its language, so its page would put a dot on the small I of Turkish and Azerbaijani. */
export function canLinkSmallLetters({ openedLink, language }: Draft): boolean {
  return openedLink !== '' || (language !== 'tr' && language !== 'az');
}

export function linkSettingsOf(draft: Draft): PlayerSettings {
  const { allowsHelp, smallLetters } = playerSettingsOf(draft);
  return { allowsHelp, smallLetters: smallLetters && canLinkSmallLetters(draft) };
}

export function withPlayerSettings(draft: Draft, changes: Partial<PlayerSettings>): Draft {
  if (!draft.openedLink) return { ...draft, ...changes };
  return { ...draft, openedLinkSettings: { ...draft.openedLinkSettings, ...changes } };
}

/** Only a hidden word has the grade `starter`. */
export function withKind(draft: Draft, kind: Draft['kind']): Draft {
  const hasNoSuchGrade = kind === 'symbols' && draft.difficulty === 'starter';
  return { ...draft, kind, difficulty: hasNoSuchGrade ? 'easy' : draft.difficulty };
}

export function withAnotherPuzzle(draft: Draft, word: string): Draft {
  const key = wordKey(word, draft.language);
  return {
    ...draft,
    deals: { ...draft.deals, [key]: (draft.deals[key] ?? 0) + 1 },
    puzzles: { ...draft.puzzles, [dealKey(draft, word)]: [] },
  };
}

/** The draft with the puzzles on show as its newest, or the same draft if it has them all. */
export function withPuzzles(draft: Draft, shown: Draft['puzzles']): Draft {
  const entries = Object.entries(shown);
  if (entries.every(([key, { length }]) => draft.puzzles[key]?.length >= length)) return draft;
  const others = Object.entries(draft.puzzles).filter(([key]) => !(key in shown));
  const longest = entries.map(([key, puzzles]) => [
    key,
    draft.puzzles[key]?.length > puzzles.length ? draft.puzzles[key] : puzzles,
  ]);
  return { ...draft, puzzles: Object.fromEntries([...others, ...longest].slice(-MAX_STORED_DEALS)) };
}

export function withByHand(draft: Draft, word: string, byHand: boolean): Draft {
  const key = wordKey(word, draft.language);
  const others = draft.byHand.filter((other) => other !== key);
  return { ...draft, byHand: byHand ? [...others, key] : others };
}

/** An edit leaves the first line alone, or all the others. Anything else is a new list. */
function isEditOf(oldText: string, newText: string): boolean {
  const firstLine = (text: string): string => text.split('\n')[0];
  const otherLines = (text: string): string => text.slice(text.indexOf('\n') + 1);
  return firstLine(oldText) === firstLine(newText) || otherLines(oldText) === otherLines(newText);
}

export function withText(draft: Draft, text: string): Draft {
  let next = { ...draft, text };
  if (!isEditOf(draft.text, text)) next = { ...next, answers: {} };
  // Greek can be told from its letters alone, so the author need not choose it.
  const hadGreek = GREEK_WORD.test(draft.text);
  if (draft.language === 'en' && !hadGreek && GREEK_WORD.test(text)) next = { ...next, language: 'el' };

  // "By hand" stays chosen while a lone word is retyped.
  const [before, after] = [draft, next].map((each) => readList(each).entries);
  const [oldWord, newWord] = [before[0]?.word ?? '', after[0]?.word ?? ''];
  if (before.length > 1 || after.length > 1 || !isByHand(draft, oldWord)) return next;
  return withByHand(withByHand(next, oldWord, false), newWord, true);
}
