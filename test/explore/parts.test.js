// The parts that the proofs rest on, each against brute force.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { mirrorSearch } from '../../src/engine/fill/mirror-search.js';
import { seededRandom } from '../../src/engine/random.js';
import { runToEnd, Work } from '../../src/engine/work.js';
import { bandSearch } from '../../src/explore/band-search.js';
import { checkedGrid } from '../../src/explore/check.js';
import { coreBand } from '../../src/explore/core-band.js';
import { findCover } from '../../src/explore/cover.js';
import { lastQuartets } from '../../src/explore/last-quartets.js';
import { emptyBoard, withPlacements } from '../../src/explore/lines.js';
import { exhaustiveSearch } from '../../src/explore/list-search.js';
import { oddCoreSearch } from '../../src/explore/odd-core.js';
import { pack } from '../../src/explore/pack.js';
import { listPlacements } from '../../src/explore/placements.js';
import { allPlacements, assertQueens } from './rule.js';

const SEEDED = { seed: 2011, numRuns: 200 };
const unlimited = () => new Work(Infinity);
const placementsOn = (size) =>
  allPlacements(size).map((columns) => columns.map((column, row) => row * size + column));
const isDisjoint = (lists) => new Set(lists.flat()).size === lists.flat().length;
const disjointChoices = (lists) =>
  lists.reduce(
    (choices, list) => [...choices, ...choices.map((choice) => [...choice, list]).filter(isDisjoint)],
    [[]],
  );
const assertFull = (board, size) => assertQueens(checkedGrid(size, board, size), size, size);

test('placements are counted as in OEIS A000170', () => {
  const counts = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200];
  const count = (size) => runToEnd(listPlacements(size, emptyBoard(size), unlimited())).length;
  assert.deepEqual(
    counts.map((_, index) => count(index + 1)),
    counts,
  );
});

test('placements keep off the cells that are taken', () => {
  const all = placementsOn(8);
  const property = fc.property(fc.array(fc.nat(63), { maxLength: 20 }), (taken) => {
    const board = emptyBoard(8).map((empty, cell) => (taken.includes(cell) ? 0 : empty));
    const expected = all.filter((cells) => !cells.some((cell) => taken.includes(cell)));
    assert.deepEqual(runToEnd(listPlacements(8, board, unlimited())), expected);
  });
  fc.assert(property, SEEDED);
});

test('pack finds as many as brute force does, and no more', () => {
  const property = fc.property(fc.shuffledSubarray(placementsOn(8), { maxLength: 24 }), (placements) => {
    const most = Math.max(...disjointChoices(placements).map((choice) => choice.length));
    const pieces = placements.map((placement) => [placement]);
    const chosen = runToEnd(pack(8, pieces, most, unlimited()));
    assert.ok(chosen.length === most && isDisjoint(chosen));
    assert.equal(runToEnd(pack(8, pieces, most + 1, unlimited())), undefined);
  });
  fc.assert(property, SEEDED);
});

test('the search that proves boards impossible fills those that are not', () => {
  for (const size of [1, 5, 7, 11]) assertFull(runToEnd(exhaustiveSearch(size, unlimited())), size);
});

test('an exact cover is found just when there is one', () => {
  const option = fc.subarray([0, 1, 2, 3, 4, 5], { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.array(option, { maxLength: 12, size: 'max' }), (options) => {
    // Items 0 to 3 are required, and 4 and 5 are not.
    const problem = { options, groupOf: Int32Array.of(0, 0, 0, 0, 1, 1), spare: Int32Array.of(0, 2) };
    const isCover = (choice) =>
      isDisjoint(choice) && [0, 1, 2, 3].every((item) => choice.flat().includes(item));
    const chosen = runToEnd(findCover(problem, Infinity, seededRandom(''), unlimited()));
    assert.equal(chosen !== undefined, disjointChoices(options).some(isCover));
    if (chosen) assert.ok(isCover(chosen.map((index) => options[index])));
  });
  fc.assert(property, SEEDED);
});

test('the mirror search fills 12×12 from any seed, with both mirrors', () => {
  for (let seed = 0; seed < 20; seed++) {
    const board = runToEnd(mirrorSearch(12, seededRandom(String(seed)), unlimited()));
    assertFull(board, 12);
    for (const image of [(cell) => cell + 11 - 2 * (cell % 12), (cell) => 143 - cell]) {
      assert.equal(new Set(board.map((symbol, cell) => `${symbol} ${board[image(cell)]}`)).size, 12);
    }
  }
});

test('the band search fills an odd board, by turns', () => {
  assertFull(runToEnd(bandSearch(13, seededRandom(''), new Work(5_000_000), () => {})), 13);
});

test('the core of 27 has seven symbols, its own quarter-turn, and the long diagonals filled early', () => {
  const findCore = oddCoreSearch(runToEnd(coreBand(27, unlimited())), seededRandom(''), new Work(5_000_000));
  let core;
  while (!core) core = runToEnd(findCore());
  const grid = checkedGrid(27, withPlacements(emptyBoard(27), core), 7);
  assertQueens(grid, 27, 7);
  assert.ok(grid.every((row, y) => row.every((symbol, x) => symbol < 0 === grid[x][26 - y] < 0)));
  const onDiagonal = (short) => grid.filter((row, y) => row[y + short] >= 0).length;
  assert.deepEqual([0, 1, 2].map(onDiagonal), [7, 7, 7]);
  assert.ok(onDiagonal(3) >= 6 && onDiagonal(4) >= 6);
});

test('any two quartets that are lifted from the 27×27 board are found again', () => {
  const text = readFileSync(new URL('../../demo/queens-27.txt', import.meta.url), 'utf8');
  const full = text.trim().split(/\s+/).map(Number);
  const cellsOf = (symbol) => [...full.keys()].filter((cell) => full[cell] === symbol);
  const run = (first, length) => Array.from({ length }, (_, index) => cellsOf(first + index));
  // Symbols 0 to 6 are the core, and the quartets follow.
  const quartets = [7, 11, 15, 19, 23].map((first) => run(first, 4));
  const property = fc.property(fc.subarray(quartets, { minLength: 3, maxLength: 3 }), (kept) => {
    const board = withPlacements(emptyBoard(27), [...run(0, 7), ...kept.flat()]);
    assertFull(withPlacements(board, runToEnd(lastQuartets(27, board, unlimited()))), 27);
  });
  fc.assert(property, { ...SEEDED, numRuns: 20 });
});

test('the last check refuses a board that is wrong in any way', () => {
  const good = [...'0123434012123404012323401'].map(Number);
  assert.equal(checkedGrid(5, good, 5).length, 5);
  const latinSquare = good.map((_, cell) => (cell + Math.floor(cell / 5)) % 5);
  for (const board of [
    latinSquare,
    good.with(0, 1),
    good.with(0, -1),
    good.with(0, 5),
    good.with(0, -2),
    good.slice(1),
  ]) {
    assert.throws(() => checkedGrid(5, board, 5), /breaks the rule/);
  }
});
