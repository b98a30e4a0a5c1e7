import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate, grade, parsePuzzle, solve } from 'music-grid/engine';
import { addGivens, judge } from '../../demo/src/make/by-hand.js';
import { fulfil } from '../../demo/src/make/order.js';

const UNSETTLED = `A.........../..A........./.....A......${'/............'.repeat(9)}`;
const NEEDS_SEARCH = '.....S./.N...../LOS.IND/H....O./D....../I....L./.D..S..';

const handBoard = (text, symbols) => ({ ...parsePuzzle(text, { symbols }), past: [] });
const order = (changes) =>
  fulfil({ kind: 'symbols', difficulty: 'easy', size: null, copies: 4, seed: '1', ...changes });

test('a board that no search settles is “cannot tell”, never “place more”', async () => {
  const { verdict, hand, puzzles } = await judge(handBoard(UNSETTLED, 'ABCDEFGHIJKL'));
  assert.deepEqual([hand.finding, puzzles], ['cannot-tell', []]);
  assert.match(verdict, /^Cannot tell/);
});

test('a clash, a full board and a word with nowhere to be ringed are each named', async () => {
  const empty = handBoard('.'.repeat(25), 'MUSIC');
  assert.match((await judge({ ...empty, cells: empty.cells.with(0, 0).with(6, 0) })).verdict, /M is twice/);
  const full = { ...solve(empty), past: [] };
  assert.match((await judge(full)).verdict, /No cell is left/);
  const allMs = {
    ...full,
    cells: full.cells.map((symbol) => (symbol === 0 ? 0 : symbol === 1 ? -1 : symbol)),
  };
  assert.match((await judge({ ...allMs, spelling: [[1, 0]] })).verdict, /Erase a given M/);
});

test('added givens keep the author’s, and need no harder reasoning than was asked for', async () => {
  const board = handBoard(`DOL${'.'.repeat(33)}`, 'DOLPHINS');
  for (const [difficulty, grades] of [
    ['easy', ['easy']],
    ['hard', ['easy', 'medium', 'hard']],
  ]) {
    const cells = await addGivens(board, difficulty);
    assert.deepEqual(cells.slice(0, 3), [0, 1, 2]);
    assert.ok(grades.includes(grade({ ...board, cells })));
  }
});

test('further puzzles have the hand-made one’s grade, or there are none', async () => {
  const hard = await order({
    word: 'planet',
    hand: { ...generate({ symbols: 'PLANET', difficulty: 'hard' }), past: [] },
  });
  assert.deepEqual(
    hard.puzzles.map(({ puzzle }) => grade(puzzle)),
    ['hard', 'hard', 'hard', 'hard'],
  );

  const search = await order({ word: 'dolphins', hand: handBoard(NEEDS_SEARCH, 'DOLPHINS') });
  assert.deepEqual(
    search.puzzles.map((made) => made.grade),
    ['search'],
  );
  assert.match(search.verdict, /trial and error.*No more puzzles like it/);
});
