// Trials on one full board differ by a given or two, and soon reach the same positions. This keeps what was found there.
import { EMPTY, type Board } from '../../board/board.js';
import type { Findings, LogicGrade } from '../../reasoning/grades.js';
import type { Sketch } from '../../reasoning/sketch.js';

/** A placement as `measure` weighs it. */
export interface MeasuredPlacement {
  readonly grade: LogicGrade;
  readonly cell: number;
  readonly mask: number;
  /** How many placements of its kind the player could choose from. */
  readonly open: number;
  /** How many deductions it needs. */
  readonly length: number;
}

/** A key for the candidates that are left. On one full board, they say which cells are filled too. */
export function positionOf({ masks }: Sketch): string {
  return String.fromCharCode(...masks);
}

export class Memory {
  /** Both are by position. */
  readonly findings = new Map<string, Findings>();
  readonly placements = new Map<string, MeasuredPlacement>();
  /** Sets of cells none of which reasoning can fill while all of them are empty. */
  readonly #deadlocks: number[][] = [];

  rememberStuck({ blanks, cells }: Sketch): void {
    this.#deadlocks.push(blanks.filter((cell) => cells[cell] === EMPTY));
  }

  /** Fewer givens never help reasoning, so a puzzle is stuck too if it leaves empty all the cells of a stuck one. */
  isKnownToStick({ cells }: Board): boolean {
    return this.#deadlocks.some((deadlock) => deadlock.every((cell) => cells[cell] === EMPTY));
  }
}
