import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { puzzleFor } from '../../src/daily/schedule.js';
import { readSettings } from '../../src/daily/settings.js';
import { countSolutions, formatPuzzle, formatRings, generate, solve } from '../../src/engine/index.js';

const DAYS = 3 * 365 + 1;
const WEEK = ['easy', 'easy', 'medium', 'medium', 'hard', 'hard', 'expert'];

test('every day of three years has a puzzle of its own, with one solution, that spells its word', () => {
  const settings = readSettings('', {});
  const boards = new Set();
  for (let count = 0; count < DAYS; count++) {
    const { date, word, difficulty, seed } = puzzleFor(settings, settings.start + count);
    const puzzle = generate({ word, difficulty, seed });
    const { cells, symbols } = solve(puzzle);
    const spelled = puzzle.rings.map((ring) => ring.map((cell) => symbols[cells[cell]]).join('')).join(' ');
    assert.deepEqual([spelled, difficulty, countSolutions(puzzle)], [word, WEEK[count % 7], 1], date);
    boards.add(`${formatPuzzle(puzzle)} ${formatRings(puzzle)}`);
  }
  assert.equal(boards.size, DAYS);
  // A date gives the same puzzle in every release, so this never changes.
  assert.equal(
    createHash('sha256')
      .update([...boards].join('\n'))
      .digest('hex')
      .slice(0, 16),
    '0285fc380e796cd7',
  );
});
