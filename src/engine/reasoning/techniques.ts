// Each technique lists every deduction of its kind that a sketch allows. None looks at a solution.
import { countBits, listBits } from '../bits.js';
import { EMPTY } from '../board/board.js';
import type { Line } from '../board/layout.js';
import { apply, copySketch, type Deduction, type Sketch } from './sketch.js';

/** A what-if looks only this many rounds of forced placements ahead, so that a player can follow it. */
const WHAT_IF_ROUNDS = 2;

export function lastSymbols({ masks }: Sketch): Deduction[] {
  const found: Deduction[] = [];
  for (let cell = 0; cell < masks.length; cell++) {
    const mask = masks[cell];
    if (mask && !(mask & (mask - 1))) found.push({ technique: 'last-symbol', cells: [cell], mask });
  }
  return found;
}

function places({ masks }: Sketch, line: Line, mask: number): number[] {
  return line.cells.filter((cell) => masks[cell] & mask);
}

export function lastPlaces(sketch: Sketch): Deduction[] {
  const found: Deduction[] = [];
  for (const line of sketch.layout.fullLines) {
    let once = 0;
    let twice = 0;
    for (const cell of line.cells) {
      twice |= once & sketch.masks[cell];
      once |= sketch.masks[cell];
    }
    if (once === twice) continue;
    for (const symbol of listBits(once & ~twice)) {
      found.push({
        technique: 'last-place',
        cells: places(sketch, line, 1 << symbol),
        mask: 1 << symbol,
        line,
      });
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
    let [once, twice, thrice, more] = [0, 0, 0, 0];
    for (const cell of line.cells) {
      more |= thrice & masks[cell];
      thrice |= twice & masks[cell];
      twice |= once & masks[cell];
      once |= masks[cell];
    }
    for (let rest = once & ~more; rest; rest &= rest - 1) {
      const mask = rest & -rest;
      const cells = places(sketch, line, mask);
      const targets = layout.peers[cells[0]].filter(
        (peer) => masks[peer] & mask && cells.every((cell) => layout.peers[cell].includes(peer)),
      );
      if (targets.length) found.push({ technique: 'pointing', cells, mask, line, targets });
    }
  }
  return found;
}

/** The cells with no symbol left; failing those, the full lines with no place left for one. */
export function deadEnds({ cells, masks, layout, everySymbol }: Sketch): Deduction[] {
  const found: Deduction[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (!masks[cell] && cells[cell] === EMPTY) found.push({ technique: 'no-symbol', cells: [cell], mask: 0 });
  }
  if (found.length) return found;
  for (const line of layout.fullLines) {
    let missing = everySymbol;
    for (const cell of line.cells) missing &= ~(masks[cell] || 1 << cells[cell]);
    if (missing) found.push({ technique: 'no-place', cells: [], mask: missing & -missing, line });
  }
  return found;
}

/** In a cell with two candidates, one that soon forces a dead end is ruled out. */
export function whatIfs(sketch: Sketch): Deduction[] {
  const found: Deduction[] = [];
  sketch.masks.forEach((pair, cell) => {
    if (countBits(pair) !== 2) return;
    for (const symbol of listBits(pair)) {
      const trial = copySketch(sketch);
      const guess: Deduction = { technique: 'what-if', cells: [cell], mask: 1 << symbol };
      const chain: Deduction[] = [];
      apply(trial, guess);
      let [end] = deadEnds(trial);
      for (let round = 0; round < WHAT_IF_ROUNDS && !end; round++) {
        const placements = lastSymbols(trial).concat(lastPlaces(trial));
        if (!placements.length) break;
        for (const forced of placements) {
          if (trial.masks[forced.cells[0]] & forced.mask) chain.push(forced);
          apply(trial, forced);
        }
        [end] = deadEnds(trial);
      }
      if (end) found.push({ ...guess, targets: [cell], chain: [...chain, end] });
    }
  });
  return found;
}
