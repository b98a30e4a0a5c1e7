// Each technique lists every deduction of its kind that a sketch allows. None looks at a solution.
import { countBits } from '../bits.js';
import { EMPTY } from '../board/board.js';
import type { Line } from '../board/layout.js';
import { copySketch, place, type Deduction, type Sketch } from './sketch.js';

/** A what-if looks only this many rounds of forced placements ahead, so that a player can follow it. */
const WHAT_IF_ROUNDS = 2;

export function lastSymbols({ masks, blanks }: Sketch): Deduction[] {
  const found: Deduction[] = [];
  for (let index = 0; index < blanks.length; index++) {
    const mask = masks[blanks[index]];
    if (mask && !(mask & (mask - 1))) found.push({ technique: 'last-symbol', cells: [blanks[index]], mask });
  }
  return found;
}

function places({ masks }: Sketch, { cells }: Line, mask: number): number[] {
  const found = [];
  for (let index = 0; index < cells.length; index++) if (masks[cells[index]] & mask) found.push(cells[index]);
  return found;
}

export function lastPlaces(sketch: Sketch): Deduction[] {
  const { masks, layout } = sketch;
  const found: Deduction[] = [];
  for (const line of layout.fullLines) {
    const { cells } = line;
    let once = 0;
    let twice = 0;
    for (let index = 0; index < cells.length; index++) {
      twice |= once & masks[cells[index]];
      once |= masks[cells[index]];
    }
    for (let rest = once & ~twice; rest; rest &= rest - 1) {
      const mask = rest & -rest;
      found.push({ technique: 'last-place', cells: places(sketch, line, mask), mask, line });
    }
  }
  return found;
}

/** If two cells of a line share two candidates, or three share three, the rest of the line cannot take those. */
function subsets({ masks, layout }: Sketch, count: 2 | 3): Deduction[] {
  const found: Deduction[] = [];
  const technique = count === 2 ? 'pair' : 'triple';
  const chosen: number[] = [];
  /** The first `emptyCount` are the empty cells of the line that is being searched. */
  const empty: number[] = [];
  let emptyCount = 0;
  const extend = (line: Line, from: number, depth: number, mask: number): void => {
    for (let index = from; index <= emptyCount - count + depth; index++) {
      const own = masks[empty[index]];
      if (countBits(mask | own) > count) continue;
      chosen[depth] = empty[index];
      if (depth + 1 < count) {
        extend(line, index + 1, depth + 1, mask | own);
        continue;
      }
      const targets = line.cells.filter((cell) => masks[cell] & (mask | own) && !chosen.includes(cell));
      if (targets.length) found.push({ technique, cells: [...chosen], mask: mask | own, line, targets });
    }
  };
  for (const line of layout.lines) {
    // This is where generators spend their time, and most lines have too few empty cells to matter.
    const { cells } = line;
    if (cells.length <= count) continue;
    emptyCount = 0;
    for (let index = 0; index < cells.length; index++) {
      if (!masks[cells[index]]) continue;
      empty[emptyCount] = cells[index];
      emptyCount++;
    }
    if (emptyCount > count) extend(line, 0, 0, 0);
  }
  return found;
}

export function pairs(sketch: Sketch): Deduction[] {
  return subsets(sketch, 2);
}

export function triples(sketch: Sketch): Deduction[] {
  return subsets(sketch, 3);
}

/** Without a full line no symbol has a last place, so pairs are the next thing to look for. */
export function lastPlacesOrPairs(sketch: Sketch): Deduction[] {
  return sketch.layout.fullLines.length ? lastPlaces(sketch) : pairs(sketch);
}

/** A cell that sees every place left for a symbol in a full line cannot take that symbol. */
export function pointings(sketch: Sketch): Deduction[] {
  const { masks, layout } = sketch;
  const found: Deduction[] = [];
  for (const line of layout.fullLines) {
    // A cell outside a line sees three of its cells at most, so a symbol with four places is passed over.
    let once = 0;
    let twice = 0;
    let thrice = 0;
    let more = 0;
    for (let index = 0; index < line.cells.length; index++) {
      const own = masks[line.cells[index]];
      more |= thrice & own;
      thrice |= twice & own;
      twice |= once & own;
      once |= own;
    }
    for (let rest = once & ~more; rest; rest &= rest - 1) {
      const mask = rest & -rest;
      const targets = pointedAt(sketch, line, mask);
      if (targets)
        found.push({ technique: 'pointing', cells: places(sketch, line, mask), mask, line, targets });
    }
  }
  return found;
}

/** The cells that may hold the symbol, and see each of its one to three places in the line. Most often there is none. */
function pointedAt({ masks, layout }: Sketch, { cells }: Line, mask: number): number[] | undefined {
  let first = -1;
  let second = -1;
  let last = -1;
  for (let index = 0; index < cells.length; index++) {
    if (!(masks[cells[index]] & mask)) continue;
    last = cells[index];
    if (first < 0) first = last;
    else if (second < 0) second = last;
  }
  let targets: number[] | undefined;
  const seeingEnds = layout.commonPeers(first, last);
  for (let index = 0; index < seeingEnds.length; index++) {
    const peer = seeingEnds[index];
    if (!(masks[peer] & mask) || peer === second) continue;
    if (second >= 0 && second !== last && !layout.commonPeers(first, second).includes(peer)) continue;
    targets ??= [];
    targets.push(peer);
  }
  return targets;
}

/** The cells with no symbol left; failing those, the full lines with no place left for one. */
export function deadEnds({ blanks, cells, masks, layout, everySymbol }: Sketch): Deduction[] {
  const found: Deduction[] = [];
  for (let index = 0; index < blanks.length; index++) {
    const cell = blanks[index];
    if (!masks[cell] && cells[cell] === EMPTY) found.push({ technique: 'no-symbol', cells: [cell], mask: 0 });
  }
  if (found.length) return found;
  for (const line of layout.fullLines) {
    let missing = everySymbol;
    for (let index = 0; index < line.cells.length; index++) {
      // An empty cell is -1, which sets bit 31. No symbol has that bit.
      missing &= ~(masks[line.cells[index]] | (1 << cells[line.cells[index]]));
    }
    if (missing) found.push({ technique: 'no-place', cells: [], mask: missing & -missing, line });
  }
  return found;
}

/** Makes the placements that are forced, and gives them with the dead end that they lead to, if they do. */
function followToDeadEnd(trial: Sketch): Deduction[] | undefined {
  const chain: Deduction[] = [];
  for (let round = 0; ; round++) {
    const ends = deadEnds(trial);
    if (ends.length) return [...chain, ends[0]];
    if (round === WHAT_IF_ROUNDS) return undefined;
    const cellsForced = lastSymbols(trial);
    const linesForced = lastPlaces(trial);
    if (!cellsForced.length && !linesForced.length) return undefined;
    for (const forced of cellsForced) if (place(trial, forced.cells[0], forced.mask)) chain.push(forced);
    for (const forced of linesForced) if (place(trial, forced.cells[0], forced.mask)) chain.push(forced);
  }
}

/** In a cell with two candidates, one that soon forces a dead end is ruled out. */
export function whatIfs(sketch: Sketch): Deduction[] {
  const found: Deduction[] = [];
  for (const cell of sketch.blanks) {
    if (countBits(sketch.masks[cell]) !== 2) continue;
    for (let rest = sketch.masks[cell]; rest; rest &= rest - 1) {
      const mask = rest & -rest;
      const trial = copySketch(sketch);
      place(trial, cell, mask);
      const chain = followToDeadEnd(trial);
      if (chain) found.push({ technique: 'what-if', cells: [cell], mask, targets: [cell], chain });
    }
  }
  return found;
}
