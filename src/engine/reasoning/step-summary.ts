// Turns an argument into the public `Step`, with rows, columns and symbols in place of cell numbers and masks.
import { listBits } from '../bits.js';
import { candidates, type Board } from '../board/board.js';
import { locate, type Cell } from '../board/cell.js';
import type { LineKind } from '../board/layout.js';
import type { DeadEnd, Deduction, Technique } from './sketch.js';
import { hardestOf, justifyingCells, type Argument } from './step.js';

/** One inference about `symbols` in `cells`. */
export interface Reason {
  readonly technique: Technique | DeadEnd;
  readonly cells: readonly Cell[];
  readonly symbols: readonly string[];
  readonly line?: { readonly kind: LineKind; readonly cells: readonly Cell[] };
  /** The cells from which it rules `symbols` out. Empty for a placement. */
  readonly targets: readonly Cell[];
  /** For a what-if: the placements that it would force, then the dead end. */
  readonly chain: readonly Reason[];
}

export interface Placement extends Cell {
  readonly symbol: string;
}

export interface Step extends Placement {
  /** The hardest technique among the reasons. */
  readonly technique: Technique;
  /** In order. The last one places the symbol. */
  readonly reasons: readonly Reason[];
  /** The cells that justify it. */
  readonly cells: readonly Cell[];
  /** The candidates ruled out on the way. */
  readonly eliminations: readonly Placement[];
}

export function summarise(board: Board, argument: Argument): Step {
  const at = (cell: number): Cell => locate(board.size, cell);
  const named = (mask: number): string[] => listBits(mask).map((symbol) => board.symbols[symbol]);
  const toReason = ({ technique, cells, mask, line, targets = [], chain = [] }: Deduction): Reason => ({
    technique,
    cells: cells.map(at),
    symbols: named(mask),
    line: line && { kind: line.kind, cells: line.cells.map(at) },
    targets: targets.map(at),
    chain: chain.map(toReason),
  });
  const masks = candidates(board);
  const eliminations = argument.flatMap(({ targets = [], mask }) =>
    targets.flatMap((cell) => {
      const lost = masks[cell] & mask;
      masks[cell] ^= lost;
      return named(lost).map((symbol) => ({ ...at(cell), symbol }));
    }),
  );
  const last = argument[argument.length - 1];
  return {
    ...at(last.cells[0]),
    symbol: named(last.mask)[0],
    technique: hardestOf(argument),
    reasons: argument.map(toReason),
    cells: [...new Set(justifyingCells(board, argument))].map(at),
    eliminations,
  };
}
