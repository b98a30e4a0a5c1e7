// Turns a word and its settings into puzzles, with a verdict on them.
import { defaultSize, parsePuzzle, PuzzleError, recipeOf, WALL, type Puzzle } from 'music-grid/engine';
import { EMPTY } from 'music-grid/engine/board/board';
import { spellWord } from 'music-grid/engine/board/marks';
import { parseWord } from 'music-grid/engine/board/word';
import { decide } from 'music-grid/engine/by-hand';
import type { SharedPuzzle } from '../formats/link/puzzle-set.js';
import { checkHandBoard } from './by-hand.js';
import { dealPuzzles, optionsOf, toStored, type Deal, type DealtPuzzle } from './deal-puzzles.js';
import { dealKey, type Draft, type HandBoard } from './draft.js';
import { explainError } from './explain-error.js';
import { describeGrade, gradeToShow, refusal, type GradedPuzzle, type Outcome } from './outcome.js';
import { describeRudeLetters, describeRudeLine } from '../shared/rude-words.js';

/** All that a word's puzzles depend on, beside those that the draft holds already. */
export interface WordRequest extends Deal {
  readonly copies: number;
  /** `new` is a board that has not been touched yet. */
  readonly hand?: HandBoard | 'new';
}

/** A word of the list, or a puzzle of an opened link. */
export type PuzzleRequest = WordRequest | SharedPuzzle;

type DealPuzzles = (deal: Deal, count: number) => Promise<DealtPuzzle[]>;

function refusalFor(error: unknown): Outcome {
  if (error instanceof PuzzleError) return refusal(explainError(error));
  throw error;
}

/** The refusal of a word for which there is no recipe. It takes no search, so it is known at once. */
export function refuseAtOnce(request: WordRequest): Outcome | undefined {
  try {
    // An author can set a board that the generator has no recipe for.
    if (!request.hand) recipeOf(optionsOf(request));
    return undefined;
  } catch (error) {
    return refusalFor(error);
  }
}

/** A hidden word's board starts with the walls of its generated puzzle, since few random walls can be filled. */
async function newHandBoard(request: WordRequest, deal: DealPuzzles): Promise<HandBoard> {
  if (request.kind === 'symbols') {
    const { symbols } = parsePuzzle('.'.repeat(16), { symbols: optionsOf(request).symbols });
    const size = request.size ?? defaultSize(symbols.length);
    return { size, symbols, cells: new Array<number>(size * size).fill(EMPTY), past: [] };
  }
  const [{ puzzle, solution }] = await deal(request, 1);
  return {
    size: puzzle.size,
    symbols: puzzle.symbols,
    cells: puzzle.cells.map((symbol) => (symbol === WALL ? WALL : EMPTY)),
    spelling: puzzle.rings?.map((word) => word.map((cell) => solution.cells[cell])),
    past: [],
  };
}

/** The deal of further puzzles like one that was set by hand. There are none like one that reasoning cannot solve. */
export function dealLike(deal: Deal, { puzzle, grade }: GradedPuzzle): Deal | undefined {
  return grade === 'search' || grade === 'ambiguous'
    ? undefined
    : { ...deal, size: puzzle.size, difficulty: grade };
}

async function makeByHand(
  request: WordRequest,
  board: HandBoard,
  deal: DealPuzzles,
  signal?: AbortSignal,
): Promise<Outcome> {
  const outcome = await checkHandBoard(board, signal);
  const [first] = outcome.puzzles;
  const similar = first && dealLike(request, first);
  if (!similar || request.copies === 1) return outcome;
  try {
    const others = await deal(similar, request.copies - 1);
    return { ...outcome, puzzles: [first, ...others.filter(({ grade }) => grade === first.grade)] };
  } catch (error) {
    // The generator may have no recipe for such a board. The word then has that one puzzle.
    if (error instanceof PuzzleError) return outcome;
    throw error;
  }
}

async function makeGenerated(request: WordRequest, deal: DealPuzzles): Promise<Outcome> {
  const { difficulty, copies } = request;
  const puzzles = await deal(request, copies);
  const [{ grade }] = puzzles;
  const note = grade === difficulty ? '' : ` That is the nearest to ${difficulty} for this word.`;
  return { puzzles, verdict: describeGrade(grade) + note };
}

function warnOfRudeWord({ puzzles, hand }: Outcome, word: string): string | undefined {
  // Until a board has its solution, only the author's givens can be rude.
  const boards = puzzles.length === 0 && hand ? [hand.board] : puzzles.map(({ solution }) => solution);
  const line = boards.map((board) => describeRudeLine(board, word)).find(Boolean);
  if (line) return `${line} ${hand ? 'Change a given or a wall.' : 'Press “Another puzzle”.'}`;
  return puzzles[0] && describeRudeLetters(spellWord(puzzles[0].solution) ?? '');
}

async function makeWordPuzzles(
  request: WordRequest,
  stored: Draft['puzzles'],
  signal?: AbortSignal,
): Promise<Outcome> {
  const { hand, copies, kind, word, language } = request;
  let dealt: Draft['puzzles'] = {};
  const deal: DealPuzzles = async (wanted, count) => {
    const puzzles = await dealPuzzles(wanted, count, stored, signal);
    dealt = { [dealKey(wanted, word)]: puzzles.map(({ puzzle, grade }) => toStored(puzzle, grade)) };
    return puzzles.slice(0, count);
  };
  const board = hand === 'new' ? await newHandBoard(request, deal) : hand;
  const made = await (board ? makeByHand(request, board, deal, signal) : makeGenerated(request, deal));

  // A board that was set by hand, or dealt by release 1, has no marks of its own.
  const marks = kind === 'word' ? parseWord(word, language).marks : undefined;
  const marked = (puzzle: Puzzle): Puzzle => (marks && puzzle.rings ? { ...puzzle, marks } : puzzle);
  const puzzles = made.puzzles.map((each) => ({
    ...each,
    puzzle: marked(each.puzzle),
    solution: marked({ ...each.puzzle, cells: each.solution.cells }),
  }));
  const note = puzzles.length > 0 && puzzles.length < copies ? ' No more puzzles like it can be made.' : '';
  const outcome = { ...made, puzzles, dealt, verdict: made.verdict + note };
  return { ...outcome, warning: warnOfRudeWord(outcome, word) };
}

/** A link holds no answers, so its puzzle is solved again. */
async function solveLinkedPuzzle({ puzzle, grade }: SharedPuzzle, signal?: AbortSignal): Promise<Outcome> {
  const grading = await decide(puzzle, signal);
  if (!('solution' in grading)) return refusal('No solution of this puzzle was found.');
  const solution = { ...puzzle, cells: grading.solution.cells };
  const graded = { puzzle, solution, grade: grade ?? gradeToShow(grading.grade, puzzle) };
  return {
    puzzles: [graded],
    verdict: graded.grade === 'ambiguous' ? 'Many solutions.' : describeGrade(graded.grade),
    warning:
      describeRudeLine(solution, spellWord(solution) ?? puzzle.symbols.join('')) ??
      describeRudeLetters(spellWord(solution) ?? ''),
  };
}

export function makePuzzles(
  request: PuzzleRequest,
  stored: Draft['puzzles'] = {},
  signal?: AbortSignal,
): Promise<Outcome> {
  if ('puzzle' in request) return solveLinkedPuzzle(request, signal);
  return makeWordPuzzles(request, stored, signal).catch(refusalFor);
}
