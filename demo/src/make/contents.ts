// The contents are what a draft asks for, word by word, with the puzzles that have been made so far.
import { spellWord } from 'music-grid/engine/board/marks';
import { hideAnswer } from '../shared/clues.js';
import { readLink } from '../formats/link/link.js';
import { MAX_PUZZLES, type PuzzleSet } from '../formats/link/puzzle-set.js';
import type { Lettering } from 'music-grid/render/board';
import type { Entry, WordList } from '../word-list/word-list.js';
import { boardKey, isByHand, linkSettingsOf, playerSettingsOf, readList, type Draft } from './draft.js';
import { refuseAtOnce, type PuzzleRequest, type WordRequest } from './make-puzzles.js';
import { isRefusal, refusal, type GradedPuzzle, type Outcome } from './outcome.js';
import { seedOfWord, wordKey } from './words.js';

const MAX_CLUE_LENGTH = 160;

export interface ListedWord {
  readonly word: string;
  readonly clue: string;
  /** Missing where the list cannot take the word. */
  readonly request?: PuzzleRequest;
  /** Missing while the puzzles are being made. */
  readonly outcome?: Outcome;
}

export interface Contents {
  readonly title: string;
  readonly words: readonly ListedWord[];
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

function linkContents({ title, puzzles }: PuzzleSet, findOutcome: FindOutcome): Contents {
  const words = puzzles.map((request) => {
    const outcome = findOutcome(request);
    const solution = outcome?.puzzles[0]?.solution;
    const word = (solution && spellWord(solution)) ?? request.puzzle.symbols.join('');
    return { word, clue: request.clue, request, outcome };
  });
  return { title, words, copies: 1 };
}

function requestFor(draft: Draft, word: string): WordRequest {
  const { language, kind, difficulty, size, copies } = draft;
  const seed = `${draft.seed} ${draft.deals[wordKey(word, language)] ?? 0} ${seedOfWord(word)}`;
  const hand = isByHand(draft, word) ? (draft.handBoards[boardKey(draft, word)] ?? 'new') : undefined;
  return { word, language, kind, difficulty, size, copies, seed, hand };
}

/** Each word with its request, or with its refusal if that is known at once. */
function requestWords(draft: Draft, entries: readonly Entry[]): ListedWord[] {
  const listed = new Set<string>();
  return entries.map(({ word, clue, problem }) => {
    const refuse = (verdict: string): ListedWord => ({ word, clue, outcome: refusal(verdict) });
    const key = wordKey(word, draft.language);
    if (problem) return refuse(problem);
    if (listed.has(key)) return refuse('It is in the list already.');
    if ([...clue].length > MAX_CLUE_LENGTH) {
      return refuse(`Its clue is too long: shorten it to ${MAX_CLUE_LENGTH} characters.`);
    }
    listed.add(key);
    const request = requestFor(draft, word);
    const shownClue = draft.kind === 'word' ? hideAnswer(clue, word) : clue;
    return { word, clue: shownClue, request, outcome: refuseAtOnce(request) };
  });
}

function listContents(draft: Draft, findOutcome: FindOutcome): Contents {
  const list = readList(draft);
  const requested = requestWords(draft, list.entries);
  const usableCount = Math.min(MAX_PUZZLES, requested.filter(({ outcome }) => !outcome).length);
  const copies = Math.min(draft.copies, Math.floor(MAX_PUZZLES / usableCount));

  // A word that is refused, at once or after its search, leaves its place to the next.
  let placesLeft = MAX_PUZZLES;
  const words = requested.map((listed): ListedWord => {
    const { word, clue } = listed;
    if (listed.outcome || !listed.request) return listed;
    if (placesLeft === 0) return { word, clue, outcome: refusal(`A list holds up to ${MAX_PUZZLES} words.`) };
    const request = { ...listed.request, copies };
    const outcome = findOutcome(request);
    if (!isRefusal(outcome)) placesLeft--;
    return { word, clue, request, outcome };
  });
  return { title: list.title, words, list, copies };
}

export function contentsOf(draft: Draft, findOutcome: FindOutcome): Contents {
  if (!draft.openedLink) return listContents(draft, findOutcome);
  const opened = readLink(draft.openedLink);
  return typeof opened === 'string' ? listContents(draft, findOutcome) : linkContents(opened, findOutcome);
}

/** The generated puzzles of the words, for the draft to keep. */
export function dealtPuzzles({ words }: Contents): Draft['puzzles'] {
  return Object.assign({}, ...words.map(({ outcome }) => outcome?.dealt));
}

/** Undefined until every word has its puzzles or its refusal, so that half a set is never sent or printed. */
export function finishedSet({ title, words, list }: Contents, draft: Draft): FinishedSet | undefined {
  if (words.some(({ outcome }) => !outcome)) return undefined;
  const puzzles = words.flatMap(({ word, clue, outcome }) =>
    (outcome?.puzzles ?? []).map((graded) => ({ ...graded, word, clue })),
  );
  const lettering = { smallLetters: playerSettingsOf(draft).smallLetters, language: list && draft.language };
  return { title, puzzles, ...linkSettingsOf(draft), lettering };
}
