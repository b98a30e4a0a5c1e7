// What a puzzle asks of a player who always takes the easiest step.
import { EMPTY, withCells, type Board } from 'music-grid/engine/board/board';
import type { Difficulty } from 'music-grid/engine';
import { gradeOfStep } from 'music-grid/engine/generate/words/effort';
import { isHarder, type LogicGrade } from 'music-grid/engine/reasoning/grades';
import { apply, sketchOf } from 'music-grid/engine/reasoning/sketch';
import { findStep, type Argument } from 'music-grid/engine/reasoning/step';
import { lastSymbols } from 'music-grid/engine/reasoning/techniques';
import type { Task, Work } from 'music-grid/engine/work';

/** Placements that are open to the player at one time. */
export interface Round {
  readonly grade: LogicGrade;
  readonly cells: readonly number[];
}

/** Solves the board as `nextStep` would, but takes the easy placements in rounds, since their order makes no difference. */
export function* playThrough(board: Board, hardest: LogicGrade, work: Work): Task<Round[]> {
  const sketch = sketchOf(board);
  const rounds: Round[] = [];
  while (sketch.cells.includes(EMPTY)) {
    let placements = lastSymbols(sketch);
    let grade: LogicGrade = 'easy';
    if (!placements.length) {
      const argument = (yield* findStep(withCells(board, sketch.cells), work, hardest)) as Argument;
      placements = argument.slice(-1);
      grade = gradeOfStep(board, argument);
    }
    for (const placement of placements) apply(sketch, placement);
    rounds.push({ grade, cells: placements.map(({ cells }) => cells[0]) });
  }
  return rounds;
}

/**
 * How many more medium, hard or expert placements the puzzle needs to earn its grade. One hard move is not enough: a
 * grade means sustained effort.
 */
export function shortfall(rounds: readonly Round[], difficulty: Difficulty, size: number): number {
  const lacking = (wanted: number, least: LogicGrade): number =>
    Math.max(0, wanted - rounds.filter(({ grade }) => !isHarder(least, grade)).length);
  if (difficulty === 'medium') return lacking(3, 'medium');
  if (difficulty === 'hard') return lacking(size < 7 ? 2 : 3, 'hard');
  return difficulty === 'expert' ? lacking(3, 'hard') + lacking(1, 'expert') : 0;
}
