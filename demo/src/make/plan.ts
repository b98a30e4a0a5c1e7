// The plan is what a draft asks for, word by word, with the puzzles that have been made so far. It is never stored.
import { hiddenWord } from 'music-grid/engine/board/summary';
import { hideAnswer } from './clues.js';
import { readLink } from '../formats/link/link.js';
import { MAX_PUZZLES, type PuzzleSet } from '../formats/link/puzzle-set.js';
import type { Lettering } from 'music-grid/render/board';
import type { Entry, WordList } from '../word-list/word-list.js';
import { boardKey, isByHand, linkSettingsOf, playerSettingsOf, readList, type Draft } from './draft.js';
import { refuseAtOnce, type PuzzleRequest, type WordRequest } from './make-puzzles.js';
import { isRefusal, refusal, type GradedPuzzle, type Outcome } from './outcome.js';
import { seedOfWord, wordKey } from './words.js';

const MAX_CLUE_LENGTH = 160;
const MAX_TITLE_LENGTH = 100;

export interface PlannedWord {
  readonly word: string;
  readonly clue: string;
  /** Missing where the list cannot take the word. */
  readonly request?: PuzzleRequest;
  /** Missing while the puzzles are being made. */
  readonly outcome?: Outcome;
}

export interface Plan {
  readonly title: string;
  readonly words: readonly PlannedWord[];
  /** The list as it was read. Missing while a link is open. */
  readonly list?: WordList;
  /** How many puzzles for each word the set has room for. */
  readonly copies: number;
}

export interface FinishedPuzzle extends GradedPuzzle {
  readonly word: string;
  readonly clue: string;
}

export interface FinishedSet extends PuzzleSet {
  readonly puzzles: readonly FinishedPuzzle[];
  /** How the booklet shows its letters. */
  readonly lettering: Lettering;
}

/** Gives the outcome of a request, if its puzzles have been made. */
type FindOutcome = (request: PuzzleRequest) => Outcome | undefined;

function planLink({ title, puzzles }: PuzzleSet, findOutcome: FindOutcome): Plan {
  const words = puzzles.map((request) => {
    const outcome = findOutcome(request);
    const solution = outcome?.puzzles[0]?.solution;
    const word = (solution && hiddenWord(request.puzzle, solution)) ?? request.puzzle.symbols.join('');
    return { word, clue: request.clue, request, outcome };
  });
  return { title, words, copies: 1 };
}

/**
 * The draft's `keptPuzzles`, unless its list has been replaced: that is, most of the old words have gone and most
 * of the words are new. It is worked out and not stored, so that undoing a paste brings the puzzles back.
 */
function keptPuzzlesOf(draft: Draft, entries: readonly Entry[]): ReadonlySet<string> {
  const kept = new Set(draft.keptPuzzles);
  const stillListed = entries.filter(({ word }) => kept.has(boardKey(draft, word))).length;
  return stillListed > Math.min(kept.size, entries.length) / 2 ? kept : new Set();
}

function requestFor(draft: Draft, word: string, isKept: boolean): WordRequest {
  const { language, kind, difficulty, size, copies } = draft;
  const seed = `${draft.seed} ${draft.deals[wordKey(word, language)] ?? 0} ${seedOfWord(word)}`;
  const hand = isByHand(draft, word) ? (draft.handBoards[boardKey(draft, word)] ?? 'new') : undefined;
  return { word, language, kind, difficulty, size, copies, seed, hand, isKept };
}

/** Each word with its request, or with its refusal if that is known at once. */
function requestWords(draft: Draft, entries: readonly Entry[]): PlannedWord[] {
  const kept = keptPuzzlesOf(draft, entries);
  const listed = new Set<string>();
  return entries.map(({ word, clue, problem }) => {
    const refuse = (verdict: string): PlannedWord => ({ word, clue, outcome: refusal(verdict) });
    const key = wordKey(word, draft.language);
    if (problem) return refuse(problem);
    if (listed.has(key)) return refuse('It is in the list already.');
    if ([...clue].length > MAX_CLUE_LENGTH) {
      return refuse(`Its clue is too long: shorten it to ${MAX_CLUE_LENGTH} characters.`);
    }
    listed.add(key);
    const request = requestFor(draft, word, kept.has(boardKey(draft, word)));
    const shownClue = draft.kind === 'word' ? hideAnswer(clue, word) : clue;
    return { word, clue: shownClue, request, outcome: refuseAtOnce(request) };
  });
}

function planList(draft: Draft, findOutcome: FindOutcome): Plan {
  const list = readList(draft);
  const requested = requestWords(draft, list.entries);
  const usableCount = Math.min(MAX_PUZZLES, requested.filter(({ outcome }) => !outcome).length);
  const copies = Math.min(draft.copies, Math.floor(MAX_PUZZLES / usableCount));

  // A word that is refused, at once or after its search, leaves its place to the next.
  let placesLeft = MAX_PUZZLES;
  const words = requested.map((planned): PlannedWord => {
    const { word, clue } = planned;
    if (planned.outcome || !planned.request) return planned;
    if (placesLeft === 0) return { word, clue, outcome: refusal(`A list holds up to ${MAX_PUZZLES} words.`) };
    const request = { ...planned.request, copies };
    const outcome = findOutcome(request);
    if (!isRefusal(outcome)) placesLeft--;
    return { word, clue, request, outcome };
  });
  return { title: [...list.title].slice(0, MAX_TITLE_LENGTH).join(''), words, list, copies };
}

export function planOf(draft: Draft, findOutcome: FindOutcome): Plan {
  if (!draft.openedLink) return planList(draft, findOutcome);
  const opened = readLink(draft.openedLink);
  return typeof opened === 'string' ? planList(draft, findOutcome) : planLink(opened, findOutcome);
}

/** Undefined until every word has its puzzles or its refusal, so that half a set is never sent or printed. */
export function finishedSet({ title, words, list }: Plan, draft: Draft): FinishedSet | undefined {
  if (words.some(({ outcome }) => !outcome)) return undefined;
  const puzzles = words.flatMap(({ word, clue, outcome }) =>
    (outcome?.puzzles ?? []).map((graded) => ({ ...graded, word, clue })),
  );
  const lettering = { smallLetters: playerSettingsOf(draft).smallLetters, language: list && draft.language };
  return { title, puzzles, ...linkSettingsOf(draft), lettering };
}
