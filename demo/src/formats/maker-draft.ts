// Saves the draft, and reads back one of any released version. docs/formats.md describes them.
import { MAX_PUZZLES } from './link/puzzle-set.js';
import { localStore } from 'music-grid/element/browser-store';
import { isRecord, parseJson, versionOf, type StoreFailure } from 'music-grid/session/store';
import { boardKey, COPIES, DIFFICULTIES, newDraft, readList, SIZES, type Draft } from '../make/draft.js';
import { LANGUAGE_NAMES, seedOfWord, wordKey } from '../make/words.js';

export const DRAFT_KEY = 'music-grid-maker';
const VERSION = 2;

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
const isBoolean = isOneOf([true, false]);

const FIELD_CHECKS: Record<keyof Draft, (value: unknown) => boolean> = {
  text: isText,
  startsWithTitle: isBoolean,
  answers: (answers) => isRecord(answers) && Object.values(answers).every(isText),
  language: isOneOf(Object.keys(LANGUAGE_NAMES)),
  kind: isOneOf(['word', 'symbols']),
  difficulty: isOneOf(DIFFICULTIES),
  size: isOneOf(SIZES),
  copies: isOneOf(COPIES),
  seed: isText,
  deals: isRecord,
  keptPuzzles: Array.isArray,
  byHand: Array.isArray,
  handBoards: (boards) => isRecord(boards) && Object.values(boards).every(isHandBoard),
  selected: (index) => Number.isInteger(index) && Number(index) >= 0,
  allowsHelp: isBoolean,
  smallLetters: isBoolean,
  withPosition: isBoolean,
  openedLink: isText,
  openedLinkSettings: (settings) =>
    isRecord(settings) && isBoolean(settings.allowsHelp) && isBoolean(settings.smallLetters),
};

/**
 * Version 1 gave "woman/women" and "accident(ally)" one place each. Where their second forms would now take
 * the places of other words' puzzles, they are left out, and the author can change that answer.
 */
function withRoomForEveryWord(draft: Draft): Draft {
  const hasRoom = readList(draft).entries.length * draft.copies <= MAX_PUZZLES;
  return hasRoom ? draft : { ...draft, answers: { slash: 'first', endings: 'first' } };
}

function fromVersion1(draft: Draft): Draft {
  const words = readList(draft).entries.map(({ word }) => word);
  // Version 1 filed a word under its seed, in which ß is SS. Of two words with one seed, it used the first.
  const newKeys = new Map(words.toReversed().map((word) => [seedOfWord(word), wordKey(word, 'en')]));
  const renameWord = (key: string): string => newKeys.get(key) ?? key;
  const renameBoard = (key: string): string => key.replace(/(?<=^\S+ \S+ ).+/, renameWord);
  const renameKeys = <Value>(record: Record<string, Value>, rename: typeof renameWord): typeof record =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [rename(key), value]));
  return {
    ...draft,
    deals: renameKeys(draft.deals, renameWord),
    byHand: draft.byHand.map(renameWord),
    handBoards: renameKeys(draft.handBoards, renameBoard),
    keptPuzzles: words.map((word) => boardKey(draft, word)),
    openedLinkSettings: { allowsHelp: draft.allowsHelp, smallLetters: draft.smallLetters },
  };
}

/**
 * Undefined if the text is no draft, or one of a later version. A field that is missing or damaged takes its
 * default, and the others are kept.
 */
export function parseDraft(text: string | null): Draft | undefined {
  const stored = parseJson(text);
  const version = versionOf(text);
  if (!isRecord(stored) || version > VERSION) return undefined;
  const goodFields = Object.entries(FIELD_CHECKS).filter(([name, check]) => check(stored[name]));
  const draft = { ...newDraft(), ...Object.fromEntries(goodFields.map(([name]) => [name, stored[name]])) };
  return version < VERSION ? fromVersion1(withRoomForEveryWord(draft)) : draft;
}

export function loadDraft(): Draft | undefined {
  return parseDraft(localStore.read(DRAFT_KEY));
}

/** Returns why the draft could not be saved, or undefined if it was. */
export function saveDraft(draft: Draft): StoreFailure | undefined {
  return localStore.write(DRAFT_KEY, JSON.stringify({ version: VERSION, ...draft }));
}
