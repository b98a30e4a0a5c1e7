// All that the author has typed and chosen. It is saved at each change, and the page is drawn from it.
import type { Difficulty, Puzzle } from 'music-grid/engine';
import { isRecord, readStored, writeStored } from '../shared/stored.js';
import { readWordList, wordKey } from './word-list.js';

export const DRAFT_KEY = 'music-grid-maker';
const VERSION = 1;

export const DIFFICULTIES: readonly Difficulty[] = ['starter', 'easy', 'medium', 'hard', 'expert'];
export const SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
export const COPIES = [1, 2, 3, 4, 5, 6];

/** A board in the making. It may break the rule. */
export interface HandBoard extends Pick<Puzzle, 'size' | 'symbols' | 'cells'> {
  /** For a hidden word: each of its words, as indexes of symbols. */
  readonly spelling?: readonly (readonly number[])[];
  /** What Undo brings back, the next one last. */
  readonly past: readonly (readonly number[])[];
  readonly lastSolvable?: readonly number[];
}

export interface Draft {
  /** The list, as typed. */
  readonly text: string;
  /** Null leaves it to the reader's guess. */
  readonly startsWithTitle: boolean | null;
  readonly kind: 'word' | 'symbols';
  readonly difficulty: Difficulty;
  /** Null for the size that suits each word. */
  readonly size: number | null;
  readonly copies: number;
  /** With the word and its count of deals, this names a puzzle, so puzzles need not be saved. */
  readonly seed: string;
  /** For each word, how often "Another puzzle" was pressed. */
  readonly deals: Readonly<Record<string, number>>;
  /** The words whose puzzle is set by hand. */
  readonly byHand: readonly string[];
  /** By `handKey`. They outlive their words, so that a slip in the list loses none. */
  readonly handBoards: Readonly<Record<string, HandBoard>>;
  readonly selected: number;
  readonly allowsHelp: boolean;
  readonly smallLetters: boolean;
  readonly withPosition: boolean;
  /** A link whose puzzles are on show in place of the list's; or nothing. */
  readonly openedLink: string;
}

export function newDraft(): Draft {
  return {
    text: 'Planet: It travels round a star',
    startsWithTitle: null,
    kind: 'word',
    difficulty: 'easy',
    size: null,
    copies: 1,
    seed: Math.random().toString(36).slice(2),
    deals: {},
    byHand: [],
    handBoards: {},
    selected: 0,
    allowsHelp: true,
    smallLetters: false,
    withPosition: false,
    openedLink: '',
  };
}

export function handKey({ kind, size }: Draft, word: string): string {
  return `${kind} ${size ?? 'any'} ${wordKey(word)}`;
}

/** Only a hidden word has the grade `starter`. */
export function withKind(draft: Draft, kind: Draft['kind']): Draft {
  const hasNoSuchGrade = kind === 'symbols' && draft.difficulty === 'starter';
  return { ...draft, kind, difficulty: hasNoSuchGrade ? 'easy' : draft.difficulty };
}

export function withByHand(draft: Draft, word: string, isByHand: boolean): Draft {
  const others = draft.byHand.filter((key) => key !== wordKey(word));
  return { ...draft, byHand: isByHand ? [...others, wordKey(word)] : others };
}

export function withText(draft: Draft, text: string): Draft {
  const [before, after] = [draft.text, text].map((each) => readWordList(each, draft.startsWithTitle).entries);
  // An edit to the first line leaves its start or the rest alone. Anything else is a new list.
  const rest = (each: string): string => each.slice(each.indexOf('\n') + 1);
  const isSameList = text.split('\n')[0] === draft.text.split('\n')[0] || rest(text) === rest(draft.text);
  const next = { ...draft, text, startsWithTitle: isSameList ? draft.startsWithTitle : null };
  if (before.length > 1 || after.length > 1) return next;
  // "By hand" stays chosen while a lone word is retyped.
  const [oldWord, newWord] = [before[0]?.word ?? '', after[0]?.word ?? ''];
  const wasByHand = draft.byHand.includes(wordKey(oldWord));
  return wasByHand ? withByHand(withByHand(next, oldWord, false), newWord, true) : next;
}

function isHandBoard(board: unknown): boolean {
  if (!isRecord(board) || !Array.isArray(board.symbols) || !Array.isArray(board.past)) return false;
  const { size, cells, past, lastSolvable = cells, spelling = [] } = board;
  const fits = (each: unknown): boolean => Array.isArray(each) && each.length === Number(size) ** 2;
  return (
    [cells, lastSolvable, ...past].every(fits) && Array.isArray(spelling) && spelling.every(Array.isArray)
  );
}

const isText = (value: unknown): boolean => typeof value === 'string';
const isOneOf = (values: readonly unknown[]) => (value: unknown) => values.includes(value);
const isFlag = isOneOf([true, false]);

const CHECKS: Record<keyof Draft, (value: unknown) => boolean> = {
  text: isText,
  startsWithTitle: isFlag,
  kind: isOneOf(['word', 'symbols']),
  difficulty: isOneOf(DIFFICULTIES),
  size: isOneOf(SIZES),
  copies: isOneOf(COPIES),
  seed: isText,
  deals: isRecord,
  byHand: Array.isArray,
  handBoards: (boards) => isRecord(boards) && Object.values(boards).every(isHandBoard),
  selected: (index) => Number.isInteger(index) && Number(index) >= 0,
  allowsHelp: isFlag,
  smallLetters: isFlag,
  withPosition: isFlag,
  openedLink: isText,
};

/** A field that is missing or damaged takes its default, and costs none of the others. */
export function loadDraft(): Draft {
  const stored = readStored(DRAFT_KEY);
  if (!isRecord(stored)) return newDraft();
  const sound = Object.entries(CHECKS).filter(([name, check]) => check(stored[name]));
  return { ...newDraft(), ...Object.fromEntries(sound.map(([name]) => [name, stored[name]])) };
}

export function saveDraft(draft: Draft): boolean {
  return writeStored(DRAFT_KEY, { version: VERSION, ...draft });
}
