import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate, grade, parsePuzzle, solve } from 'music-grid/engine';
import { spellWord } from 'music-grid/engine/board/marks';
import { dealAsVersion1 } from '../../../demo/src/formats/seeds-v1/deal.js';
import { checkHandBoard, completeHandBoard } from '../../../demo/src/make/by-hand.js';
import { makePuzzles } from '../../../demo/src/make/make-puzzles.js';

const UNSETTLED = `A.........../..A........./.....A......${'/............'.repeat(9)}`;
const NEEDS_SEARCH = '.....S./.N...../LOS.IND/H....O./D....../I....L./.D..S..';

const handBoard = (text, symbols) => ({ ...parsePuzzle(text, { symbols }), past: [] });
const make = (changes) =>
  makePuzzles({
    language: 'en',
    kind: 'symbols',
    difficulty: 'easy',
    size: null,
    copies: 4,
    seed: '1',
    ...changes,
  });

test('a board that no search settles is “cannot tell”, never “place more”', async () => {
  const { verdict, hand, puzzles } = await checkHandBoard(handBoard(UNSETTLED, 'ABCDEFGHIJKL'));
  assert.deepEqual([hand.status, puzzles], ['cannot-tell', []]);
  assert.match(verdict, /^Cannot tell/);
});

test('a clash, a full board and a word with nowhere to be ringed are each named', async () => {
  const empty = handBoard('.'.repeat(25), 'MUSIC');
  assert.match(
    (await checkHandBoard({ ...empty, cells: empty.cells.with(0, 0).with(6, 0) })).verdict,
    /M is twice/,
  );
  const full = { ...solve(empty), past: [] };
  assert.match((await checkHandBoard(full)).verdict, /No cell is left/);
  const allMs = {
    ...full,
    cells: full.cells.map((symbol) => (symbol === 0 ? 0 : symbol === 1 ? -1 : symbol)),
  };
  assert.match((await checkHandBoard({ ...allMs, spelling: [[1, 0]] })).verdict, /Erase a given M/);
});

test('added givens keep the author’s, and need no harder reasoning than was asked for', async () => {
  const board = handBoard(`DOL${'.'.repeat(33)}`, 'DOLPHINS');
  for (const [difficulty, grades] of [
    ['easy', ['easy']],
    ['hard', ['easy', 'medium', 'hard']],
  ]) {
    const cells = await completeHandBoard(board, difficulty);
    assert.deepEqual(cells.slice(0, 3), [0, 1, 2]);
    assert.ok(grades.includes(grade({ ...board, cells })));
  }
});

test('further puzzles have the hand-made one’s grade, or there are none', async () => {
  const hard = await make({
    word: 'planet',
    hand: { ...generate({ symbols: 'PLANET', difficulty: 'hard' }), past: [] },
  });
  assert.deepEqual(
    hard.puzzles.map(({ puzzle }) => grade(puzzle)),
    ['hard', 'hard', 'hard', 'hard'],
  );

  const search = await make({ word: 'dolphins', hand: handBoard(NEEDS_SEARCH, 'DOLPHINS') });
  assert.deepEqual(
    search.puzzles.map((made) => made.grade),
    ['search'],
  );
  assert.match(search.verdict, /trial and error.*No more puzzles like it/);
});

test('givens are added to a board whose first solution leaves no room for the rings', async () => {
  const board = handBoard('P...#./...##./.#..../....#./..#.../.#....', 'AELNPT');
  const spelling = [[...'PLANET'].map((letter) => board.symbols.indexOf(letter))];
  const cells = await completeHandBoard({ ...board, spelling }, 'easy');
  assert.ok(board.cells.every((content, cell) => content === -1 || content === cells[cell]));
  const [{ puzzle, solution, grade }] = (await checkHandBoard({ ...board, spelling, cells })).puzzles;
  assert.deepEqual([spellWord({ ...puzzle, cells: solution.cells }), grade], ['PLANET', 'easy']);
});

test('adding givens never fills the board', async () => {
  assert.match(
    await completeHandBoard(handBoard('.'.repeat(16), 'UNFORGIVABLE'), 'easy'),
    /Pick a larger size/,
  );
});

test('a board set by hand that spells a rude word has a warning, finished or not', async () => {
  const rude = await dealAsVersion1({ word: 'this', difficulty: 'starter', seed: 28 });
  const finished = await make({ kind: 'word', word: 'this', hand: { ...rude, past: [] } });
  assert.match(finished.warning, /spells a rude word. Change a given or a wall.$/);
  const begun = await make({ word: 'flags', hand: handBoard('F..../A..../G..../...../.....', 'FLAGS') });
  assert.match(begun.warning, /rude word/);
});
