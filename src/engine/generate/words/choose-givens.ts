// Finds the givens that make a full board a puzzle of its level. It makes small random changes, and keeps each one
// unless it leads away from the level.
import { EMPTY, withCells, type Board } from '../../board/board.js';
import type { Random } from '../../random.js';
import type { Task, Work } from '../../work.js';
import { copySketch, place, sketchOf, type Sketch } from '../../reasoning/sketch.js';
import { removeGivens } from '../remove-givens.js';
import { costOfLateLetters, distanceFromGoodPlay, distanceFromLevel } from './distance.js';
import { measure } from './effort.js';
import type { Level } from './levels.js';
import { Memory } from './memory.js';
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

/** The sketch of a player who knows the word. It fills `sketch` itself, which is quicker than starting another. */
function withRingsFilled(sketch: Sketch, rings: readonly number[], solution: Board): Sketch {
  for (const cell of rings) place(sketch, cell, 1 << solution.cells[cell]);
  const { size, layout, everySymbol, blanks, cells, masks } = sketch;
  return { size, layout, everySymbol, blanks: blanks.filter((cell) => masks[cell]), cells, masks };
}

/**
 * Rings and measures the puzzle that has these cells empty; undefined if it is beyond its grade, or farther from the
 * goal than `farthest`. Reasoning alone reaches the rings, and goes on from them to the end, so the puzzle has one solution and needs no guess at the word.
 */
function* trialOf(
  { solution, letters, level, wantsGoodPlay }: Goal,
  empty: readonly number[],
  farthest: number,
  memory: Memory,
  work: Work,
): Task<Trial | undefined> {
  const puzzle = withEmptied(solution, empty);
  if (memory.isKnownToStick(puzzle)) return undefined;
  const start = sketchOf(puzzle);
  const early = yield* findEarlyRings(letters, copySketch(start), solution, level.grade, memory, work);
  if (!early || isInReadingOrder(early.rings)) return undefined;
  // Measuring takes long, and can only add to the distance.
  if (wantsGoodPlay && costOfLateLetters(early) > farthest) return undefined;
  const { rings } = early;
  const measured = yield* measure(
    solution,
    withRingsFilled(start, rings, solution),
    level.grade,
    memory,
    work,
  );
  if (!measured) return undefined;
  const distance =
    distanceFromLevel(level, measured) + (wantsGoodPlay ? distanceFromGoodPlay(level, measured, early) : 0);
  return distance > farthest ? undefined : { puzzle, empty, rings, distance };
}

/** The empty cells after one random change: a given is removed, or one is added, or both. */
function changed(
  { letters, level }: Goal,
  empty: readonly number[],
  givens: readonly number[],
  random: Random,
): number[] {
  const room = level.emptyCells + letters.length - empty.length;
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
  const thinned = yield* removeGivens(solution, order, level.grade, work, level.emptyCells + letters.length);
  const empty = order.filter((cell) => thinned.cells[cell] === EMPTY);

  const memory = new Memory();
  let best = yield* trialOf(goal, empty, Infinity, memory, work);
  if (!best) return undefined;
  for (let idle = 0; best.distance > 0 && idle < MAX_TRIES_WITHOUT_PROGRESS; idle++) {
    const { cells }: Board = best.puzzle;
    const givens = removable.filter((cell) => cells[cell] !== EMPTY);
    const next = changed(goal, best.empty, givens, random);
    const trial: Trial | undefined = yield* trialOf(goal, next, best.distance, memory, work);
    if (!trial) continue;
    if (trial.distance < best.distance) idle = 0;
    best = trial;
  }
  return best.distance > 0 ? undefined : best;
}
