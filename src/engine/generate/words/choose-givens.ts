// Finds the givens that make a full board a puzzle of its level. It makes small random changes, and keeps each one
// unless it leads away from the level.
import { EMPTY, withCells, type Board } from '../../board/board.js';
import type { Random } from '../../random.js';
import type { Task, Work } from '../../work.js';
import { removeGivens } from '../remove-givens.js';
import { distanceFromGoodPlay, distanceFromLevel } from './distance.js';
import { measure } from './effort.js';
import type { Level } from './levels.js';
import { findEarlyRings, isInReadingOrder, pickRings } from './rings.js';

/** A full board is given up after this many changes in a row without progress. */
const MAX_TRIES_WITHOUT_PROGRESS = 120;
/** Givens are added only while the puzzle is within this many empty cells of its level's, so that lengths stay alike. */
const EMPTY_CELLS_SLACK = 4;

export interface Goal {
  readonly solution: Board;
  /** The cells that need not be given, in random order. */
  readonly removable: readonly number[];
  /** The word, as symbols. */
  readonly letters: readonly number[];
  readonly level: Level;
  /** Whether to hold out for a puzzle that is also good to play: see `distanceFromGoodPlay`. */
  readonly wantsGoodPlay: boolean;
}

/** One choice of givens, and how far it is from the goal. */
export interface Trial {
  readonly puzzle: Board;
  /** The cells that are not given, the rings among them. */
  readonly empty: readonly number[];
  readonly rings: readonly number[];
  readonly distance: number;
}

function withEmptied(solution: Board, empty: readonly number[]): Board {
  const cells = solution.cells.slice();
  for (const cell of empty) cells[cell] = EMPTY;
  return withCells(solution, cells);
}

/**
 * Rings and measures the puzzle that has these cells empty; undefined if it is beyond its grade. Reasoning alone
 * reaches the rings, and goes on from them to the end, so the puzzle has one solution and needs no guess at the word.
 */
function* trialOf(
  { solution, letters, level, wantsGoodPlay }: Goal,
  empty: readonly number[],
  work: Work,
): Task<Trial | undefined> {
  const puzzle = withEmptied(solution, empty);
  const early = yield* findEarlyRings(letters, puzzle, solution, level.grade, work);
  if (!early || isInReadingOrder(early.rings)) return undefined;
  const { rings } = early;
  const withWord = withEmptied(
    solution,
    empty.filter((cell) => !rings.includes(cell)),
  );
  const play = yield* measure(withWord, level.grade, work);
  if (!play) return undefined;
  const distance =
    distanceFromLevel(level, play) + (wantsGoodPlay ? distanceFromGoodPlay(level, play, early) : 0);
  return { puzzle, empty, rings, distance };
}

/** The empty cells after one random change: a given is removed, or one is added, or both. */
function changed({ removable, letters, level }: Goal, empty: readonly number[], random: Random): number[] {
  const room = level.emptyCells + letters.length - empty.length;
  const givens = removable.filter((cell) => !empty.includes(cell));
  // Most changes do both: a puzzle can seldom spare a given unless it gets another.
  const kind = random(8);
  const onlyRemove = kind === 0 && room > 0;
  const onlyAdd = kind > 5 && room < EMPTY_CELLS_SLACK;
  const next = [...empty];
  if (!onlyRemove) next.splice(random(next.length), 1);
  if (!onlyAdd && givens.length) next.push(givens[random(givens.length)]);
  return next;
}

/** A puzzle of the level, or undefined if this full board does not give one soon. */
export function* chooseGivens(goal: Goal, random: Random, work: Work): Task<Trial | undefined> {
  const { solution, removable, letters, level } = goal;
  // Cells for the word are tried first, since a given that is tried early is likelier to be removed.
  const forWord = pickRings(letters, removable, solution);
  if (!forWord) return undefined;
  const order = [...new Set([...forWord, ...removable])];
  const fewest = yield* removeGivens(solution, order, level.grade, work);
  const empty = order.filter((cell) => fewest.cells[cell] === EMPTY);

  let best = yield* trialOf(goal, empty.slice(0, level.emptyCells + letters.length), work);
  if (!best) return undefined;
  for (let idle = 0; best.distance > 0 && idle < MAX_TRIES_WITHOUT_PROGRESS; idle++) {
    const trial: Trial | undefined = yield* trialOf(goal, changed(goal, best.empty, random), work);
    if (!trial || trial.distance > best.distance) continue;
    if (trial.distance < best.distance) idle = 0;
    best = trial;
  }
  return best.distance > 0 ? undefined : best;
}
