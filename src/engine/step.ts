import { listBits, lowestBit } from './bits.js';
import { locate, type Cell, type LineKind } from './geometry.js';
import { easiest, HARDEST } from './ladder.js';
import { blockers, EMPTY, type Puzzle } from './puzzle.js';
import { apply, copySketch, essentials, premises, sketchOf } from './sketch.js';
import type { DeadEnd, Deduction, Sketch, Technique } from './sketch.js';
import { deadEnd } from './techniques.js';
import type { Task, Work } from './work.js';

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
  /** The cells that justify it: for a lone reason the symbols that force it, else the cells the reasons are about. */
  readonly cells: readonly Cell[];
  /** The candidates ruled out on the way. */
  readonly eliminations: readonly Placement[];
}

const EASIEST_FIRST = ['last-symbol', 'last-place', 'pointing', 'pair', 'triple', 'what-if'] as const;

/** Applies the deductions, and gives them with each what-if cut to the links that its dead end needs. */
function applyAll(sketch: Sketch, found: Deduction[]): Deduction[] {
  const trimmed = found.map((deduction) => {
    const { chain, cells, mask, technique } = deduction;
    if (!chain) return deduction;
    const trial = copySketch(sketch);
    const end = chain[chain.length - 1];
    apply(trial, { technique, cells, mask });
    return { ...deduction, chain: [...essentials(trial, chain.slice(0, -1), end), end] };
  });
  for (const deduction of found) apply(sketch, deduction);
  return trimmed;
}

function sentences(argument: Deduction[]): number {
  return argument.reduce((sum, { chain }) => sum + 1 + (chain?.length ?? 0), 0);
}

/** The filled cells that, at `start`, already keep out the candidates which the deduction needs gone. */
function witnesses(puzzle: Puzzle, start: Sketch, deduction: Deduction): number[] {
  const found: number[] = [];
  premises(start, deduction).forEach((needs, cell) => {
    if (puzzle.cells[cell] !== EMPTY) return;
    for (const symbol of listBits(needs & start.everySymbol)) {
      const able = blockers(puzzle, cell, symbol);
      if (able.length && !able.some((blocker) => found.includes(blocker))) found.push(able[0]);
    }
  });
  return found;
}

function toStep(puzzle: Puzzle, start: Sketch, argument: Deduction[]): Step {
  const at = (cell: number): Cell => locate(puzzle.size, cell);
  const toReason = ({ technique, cells, mask, line, targets = [], chain = [] }: Deduction): Reason => ({
    technique,
    cells: cells.map(at),
    symbols: listBits(mask).map((symbol) => puzzle.symbols[symbol]),
    line: line && { kind: line.kind, cells: line.cells.map(at) },
    targets: targets.map(at),
    chain: chain.map(toReason),
  });
  const last = argument[argument.length - 1];
  const justifying = argument.flatMap((deduction) =>
    argument.length < 2
      ? witnesses(puzzle, start, deduction)
      : [deduction, ...(deduction.chain ?? [])].flatMap(({ cells }) => cells),
  );
  return {
    ...at(last.cells[0]),
    symbol: puzzle.symbols[lowestBit(last.mask)],
    technique: EASIEST_FIRST.findLast((name) =>
      argument.some(({ technique }) => technique === name),
    ) as Technique,
    reasons: argument.map(toReason),
    cells: [...new Set(justifying)].map(at),
    eliminations: argument.flatMap(({ targets = [], mask }) =>
      targets.flatMap((cell) =>
        listBits(mask & start.masks[cell]).map((symbol) => ({ ...at(cell), symbol: puzzle.symbols[symbol] })),
      ),
    ),
  };
}

/** The easiest placement that reasoning reaches; of several, the one with the shortest argument. */
export function* findStep(puzzle: Puzzle, work: Work): Task<Step | undefined> {
  const start = sketchOf(puzzle);
  const sketch = copySketch(start);
  const trail: Deduction[] = [];
  while (!deadEnd(sketch)) {
    const rung = yield* easiest(sketch, HARDEST, work);
    if (!rung) break;
    if (rung.found[0].targets) {
      trail.push(...applyAll(sketch, rung.found));
      continue;
    }
    const argument = rung.found
      .map((placement) => [...essentials(start, trail, placement), placement])
      .reduce((best, other) => (sentences(other) < sentences(best) ? other : best));
    return toStep(puzzle, start, argument);
  }
  return undefined;
}
