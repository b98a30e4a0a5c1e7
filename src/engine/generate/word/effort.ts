// What a puzzle asks of a player who always takes the easiest step.
import { EMPTY, withCells, type Board } from '../../board/board.js';
import { isHarder, type Difficulty, type Ladder, type Level } from '../../reason/ladder.js';
import { apply, sketchOf, type Deduction } from '../../reason/sketch.js';
import { findStep, type Argument } from '../../reason/step.js';
import { lastSymbols } from '../../reason/techniques.js';
import type { Task, Work } from '../../work.js';

/** Placements that are open to the player at one time. */
export interface Round {
  readonly level: Level;
  readonly cells: readonly number[];
}

function levelOfStep({ layout }: Board, argument: Argument): Level {
  const uses = (technique: Deduction['technique']): boolean =>
    argument.some((deduction) => deduction.technique === technique);
  if (uses('what-if')) return 'expert';
  if (uses('pointing') || uses('triple') || (uses('pair') && layout.fullLines.length)) return 'hard';
  return 'medium';
}

/** Solves the board as `nextStep` would, but takes the easy placements in rounds, since their order is no matter. */
export function* playThrough(board: Board, ladder: Ladder, work: Work): Task<Round[]> {
  const sketch = sketchOf(board);
  const rounds: Round[] = [];
  while (sketch.cells.includes(EMPTY)) {
    let placements = lastSymbols(sketch);
    let level: Level = 'easy';
    if (!placements.length) {
      const argument = (yield* findStep(withCells(board, sketch.cells), work, ladder)) as Argument;
      placements = argument.slice(-1);
      level = levelOfStep(board, argument);
    }
    for (const placement of placements) apply(sketch, placement);
    rounds.push({ level, cells: placements.map(({ cells }) => cells[0]) });
  }
  return rounds;
}

/** How many more demanding placements the grade asks for. A grade means sustained effort, not one hard move. */
export function shortfall(rounds: readonly Round[], difficulty: Difficulty, size: number): number {
  const lacking = (wanted: number, least: Level): number =>
    Math.max(0, wanted - rounds.filter(({ level }) => !isHarder(least, level)).length);
  if (difficulty === 'medium') return lacking(3, 'medium');
  if (difficulty === 'hard') return lacking(size < 7 ? 2 : 3, 'hard');
  return difficulty === 'expert' ? lacking(3, 'hard') + lacking(1, 'expert') : 0;
}
