import { range } from '../engine/bits.js';
import { EMPTY } from '../engine/board/board.js';
import type { Random } from '../engine/random.js';
import type { Task, Work } from '../engine/work.js';
import { findCover } from './cover.js';
import { lineCount, linesThrough, withPlacements, type OnBoard } from './lines.js';

const CHOICES_PER_QUEEN = 20;
const TRIES_PER_PLACEMENT = 30;

/** Adds random queen placements to a board, one at a time, until no more is found. More may still fit. */
export function* addPlacements(
  size: number,
  start: readonly number[],
  random: Random,
  work: Work,
  onBoard: OnBoard,
): Task<void> {
  const lines = range(size * size).map((cell) => linesThrough(size, cell));
  // Each row and column must hold a queen; any diagonal may go without.
  const groupOf = Int32Array.from(range(lineCount(size)), (line) => (line < 2 * size ? 0 : 1));
  const spare = Int32Array.of(0, groupOf.length);
  let board = start;
  for (let tries = 0; tries < TRIES_PER_PLACEMENT; tries++) {
    yield;
    const cells = [...board.keys()].filter((cell) => board[cell] === EMPTY);
    const options = cells.map((cell) => lines[cell]);
    yield;
    const chosen = yield* findCover({ options, groupOf, spare }, CHOICES_PER_QUEEN * size, random, work);
    if (!chosen) continue;
    board = withPlacements(board, [chosen.map((option) => cells[option])]);
    onBoard(board);
    tries = -1;
  }
}
