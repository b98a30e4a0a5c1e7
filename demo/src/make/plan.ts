// What a draft asks for, and what has come of it so far. All of it is derived; none is stored.
import { readLink } from 'music-grid/authoring/links/link';
import { MAX_PUZZLES, type PuzzleSet } from 'music-grid/authoring/links/puzzle-set';
import { hiddenWord } from 'music-grid/authoring/boards';
import { handKey, type Draft } from './draft.js';
import { refusal, type MadePuzzle, type Outcome } from './made.js';
import type { Order } from './order.js';
import { hideWord, readWordList, wordKey, type Entry, type WordList } from './word-list.js';

export interface Item extends Entry {
  /** Missing where the list has a problem with the entry. */
  readonly order?: Order;
  /** Missing while the puzzles are being made. */
  readonly outcome?: Outcome;
}

export interface Plan extends WordList {
  readonly entries: readonly Item[];
  /** The puzzles for each word that the set has room for. */
  readonly copies: number;
}

export interface FinishedPuzzle extends MadePuzzle {
  readonly word: string;
  readonly clue: string;
}

export interface FinishedSet extends PuzzleSet {
  readonly puzzles: readonly FinishedPuzzle[];
}

type LookUp = (order: Order) => Outcome | undefined;

function planLink({ title, puzzles }: PuzzleSet, lookUp: LookUp): Plan {
  const entries = puzzles.map((order) => {
    const outcome = lookUp(order);
    const solution = outcome?.puzzles[0]?.solution;
    const word = (solution && hiddenWord(order.puzzle, solution)) ?? order.puzzle.symbols.join('');
    return { word, clue: order.clue, order, outcome };
  });
  return { title, entries, passedOver: [], copies: 1 };
}

function planList(draft: Draft, lookUp: LookUp): Plan {
  const list = readWordList(draft.text, draft.startsWithTitle);
  const { kind, difficulty, size } = draft;
  const wordCount = list.entries.filter(({ problem }) => !problem).length;
  const copies = Math.min(draft.copies, Math.floor(MAX_PUZZLES / wordCount));
  const entries = list.entries.map(({ word, clue, problem }): Item => {
    if (problem) return { word, clue, outcome: refusal(problem) };
    const key = wordKey(word);
    const seed = `${draft.seed} ${draft.deals[key] ?? 0} ${key}`;
    const hand = draft.byHand.includes(key) ? (draft.handBoards[handKey(draft, word)] ?? 'new') : undefined;
    const order: Order = { word, kind, difficulty, size, copies, seed, hand };
    return { word, clue: kind === 'word' ? hideWord(clue, word) : clue, order, outcome: lookUp(order) };
  });
  return { ...list, entries, copies };
}

export function planOf(draft: Draft, lookUp: LookUp): Plan {
  const opened = readLink(draft.openedLink);
  return typeof opened === 'string' ? planList(draft, lookUp) : planLink(opened, lookUp);
}

export function selectedItem({ entries }: Plan, { selected }: Draft): Item | undefined {
  return entries[selected] ?? entries.at(-1);
}

/** Undefined until every word has its puzzles or its refusal, so that half a set is never sent or printed. */
export function finishedSet({ title, entries }: Plan, draft: Draft): FinishedSet | undefined {
  if (entries.some(({ outcome }) => !outcome)) return undefined;
  const puzzles = entries.flatMap(({ word, clue, outcome }) =>
    (outcome?.puzzles ?? []).map((made) => ({ ...made, word, clue })),
  );
  return { title, allowsHelp: draft.allowsHelp, smallLetters: draft.smallLetters, puzzles };
}
