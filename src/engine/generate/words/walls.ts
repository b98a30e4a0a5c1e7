// Chooses the walls of a word puzzle. They come in pairs, so that the board looks the same upside down, as a
// crossword does. There are as few as the symbols need.
import { range } from '../../bits.js';
import { locate } from '../../board/cell.js';
import { layoutOf } from '../../board/layout.js';
import type { Random } from '../../random.js';

type Cells = readonly number[];

/** What decides where walls may and must go, on a board of one size with one number of symbols. */
export interface WallRules {
  readonly size: number;
  readonly symbolCount: number;
  /** For each cell, those that share a side with it. */
  readonly beside: readonly Cells[];
  /** Sets of cells that all see each other and outnumber the symbols. Each needs a wall. */
  readonly groups: readonly Cells[];
  /** For each cell, the indexes of the groups that it is in. */
  readonly groupsOf: readonly (readonly number[])[];
}

function overfullGroups(size: number, symbolCount: number, beside: readonly Cells[]): Cells[] {
  const runs = layoutOf(size, symbolCount, []).lines.flatMap(({ cells }) =>
    range(cells.length - symbolCount).map((start) => cells.slice(start, start + symbolCount + 1)),
  );
  // A cell and those beside it all see each other, and so do the four cells of a square.
  const crosses = beside.map((around, cell) => [cell, ...around]);
  if (symbolCount > 3) return [...runs, ...crosses.filter((cross) => cross.length > symbolCount)];
  const tees = crosses.flatMap((cross) =>
    cross.length === 5 ? range(4).map((arm) => cross.filter((_, index) => index !== arm + 1)) : [cross],
  );
  const squares = range(size * (size - 1))
    .filter((cell) => (cell + 1) % size)
    .map((cell) => [cell, cell + 1, cell + size, cell + size + 1]);
  return [...runs, ...tees.filter((tee) => tee.length > symbolCount), ...squares];
}

export function wallRulesFor(size: number, symbolCount: number): WallRules {
  const beside = range(size * size).map((cell) => {
    const { row, column } = locate(size, cell);
    const within = [row > 0, column > 0, column < size - 1, row < size - 1];
    return [cell - size, cell - 1, cell + 1, cell + size].filter((_, side) => within[side]);
  });
  const groups = overfullGroups(size, symbolCount, beside);
  const groupsOf = beside.map((): number[] => []);
  groups.forEach((group, index) => group.forEach((cell) => groupsOf[cell].push(index)));
  return { size, symbolCount, beside, groups, groupsOf };
}

/** 45% of the cells with three symbols, a third with four, a quarter with five, and a sixth beyond. */
export function mostWalls(size: number, symbolCount: number): number {
  const cells = size * size;
  if (symbolCount === 3) return Math.floor((cells * 9) / 20);
  return Math.floor(cells / (symbolCount > 5 ? 6 : symbolCount - 1));
}

/**
 * With few symbols, a board needs nearly as many walls as it may have. With more symbols than rows it gets few, since
 * each wall then leaves fewer cells that can be worked out.
 */
function fewestWalls(size: number, symbolCount: number): number {
  const nearlyMost = mostWalls(size, symbolCount) - 1;
  const spares = symbolCount - size;
  if (spares > 0) return spares > 2 ? 2 : 4;
  return symbolCount <= 6 ? nearlyMost : Math.min(nearlyMost, Math.ceil((size * size) / 11));
}

/** How many cells of the same kind, wall or open, can be reached from `start` through their sides. */
function connectedCount({ beside }: WallRules, isWall: readonly boolean[], start: number): number {
  const patch = [start];
  for (const cell of patch) {
    for (const next of beside[cell])
      if (isWall[next] === isWall[start] && !patch.includes(next)) patch.push(next);
  }
  return patch.length;
}

/** The new wall makes no clump, and shuts no neighbour in. Fewer symbols need more walls, and get more slack. */
function isTidy(rules: WallRules, isWall: readonly boolean[], wall: number): boolean {
  const { symbolCount, beside } = rules;
  const largestClump = symbolCount > 6 ? 1 : symbolCount > 3 ? 2 : 3;
  const fewestOpenSides = symbolCount > 6 ? 2 : 1;
  const openSides = (cell: number): number => beside[cell].filter((next) => !isWall[next]).length;
  return (
    beside[wall].every((cell) => isWall[cell] || openSides(cell) >= fewestOpenSides) &&
    connectedCount(rules, isWall, wall) <= largestClump
  );
}

/**
 * Builds a wall and its partner on the best of the cells where they are tidy, and gives that cell. Chance adds up to
 * `luck` to each one's score.
 */
function buildPair(
  rules: WallRules,
  isWall: boolean[],
  cells: Cells,
  score: (cell: number) => number,
  luck: number,
  random: Random,
): number | undefined {
  const set = (cell: number, value: boolean): void => {
    isWall[cell] = value;
    isWall[isWall.length - 1 - cell] = value;
  };
  const scores = cells.map((cell) => score(cell) * 16 + random(luck * 16));
  // The best cell is usually tidy, so sorting them all would be wasted.
  for (let tried = 0; tried < cells.length; tried++) {
    let best = 0;
    for (let index = 1; index < scores.length; index++) if (scores[index] > scores[best]) best = index;
    scores[best] = -1;
    set(cells[best], true);
    if (isTidy(rules, isWall, cells[best])) return cells[best];
    set(cells[best], false);
  }
  return undefined;
}

/** A wall that is off the edge and away from the others, its partner too, cuts more lines and looks deliberate. */
function spacingScore({ beside }: WallRules, isWall: readonly boolean[], cell: number): number {
  const partner = isWall.length - 1 - cell;
  const touchesWall = (from: number): boolean =>
    beside[from].some((next) => isWall[next] || (next === partner && next !== cell));
  if (touchesWall(cell)) return beside[cell].length + 1;
  return beside[cell].length + (beside[cell].some(touchesWall) ? 2 : 3);
}

/** One try at a pattern of walls. It may still prove impossible to fill. */
export function drawWalls(rules: WallRules, random: Random): number[] | undefined {
  const { size, symbolCount, groups, groupsOf } = rules;
  const everyCell = range(size * size);
  const isWall = everyCell.map(() => false);
  const walls: number[] = [];
  // The groups that still need a wall, and for each cell how many of them a wall there would break.
  const unbroken = range(groups.length);
  const isBroken = new Uint8Array(groups.length);
  const breaks = groupsOf.map(({ length }) => length);

  const addWall = (wall: number): void => {
    walls.push(wall);
    for (const group of groupsOf[wall]) {
      if (isBroken[group]) continue;
      isBroken[group] = 1;
      for (const cell of groups[group]) breaks[cell]--;
    }
  };
  const breakGroup = (): number | undefined =>
    buildPair(rules, isWall, groups[unbroken[random(unbroken.length)]], (cell) => breaks[cell], 8, random);
  const buildInOpenSpace = (): number | undefined => {
    const open = everyCell.filter((cell) => !isWall[cell]);
    return buildPair(rules, isWall, open, (cell) => spacingScore(rules, isWall, cell), 3, random);
  };

  while (unbroken.length || walls.length < fewestWalls(size, symbolCount)) {
    const wall = unbroken.length ? breakGroup() : buildInOpenSpace();
    if (wall === undefined) return undefined;
    addWall(wall);
    const partner = everyCell.length - 1 - wall;
    if (partner !== wall) addWall(partner);
    if (walls.length > mostWalls(size, symbolCount)) return undefined;
    // Filtered in place, since on a large board this is where most of the time goes.
    let kept = 0;
    for (const group of unbroken) {
      unbroken[kept] = group;
      kept += 1 - isBroken[group];
    }
    unbroken.length = kept;
  }
  const connected = connectedCount(rules, isWall, isWall.indexOf(false)) + walls.length === isWall.length;
  return connected || symbolCount === 3 ? walls : undefined;
}
