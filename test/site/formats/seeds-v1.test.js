import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatPuzzle, formatRings } from 'music-grid/engine';
import { dealAsVersion1 } from '../../../demo/src/formats/seeds-v1/deal.js';

/** Recorded with release 1. The last four are rude: two levels by today's list, and two plain boards by any. */
const recorded = JSON.parse(readFileSync(new URL('../../fixtures/seeds-v1.json', import.meta.url)));

test('each seed deals the board that release 1 dealt', async () => {
  for (const { options, givens, rings } of recorded) {
    const puzzle = await dealAsVersion1(options);
    assert.deepEqual([formatPuzzle(puzzle), formatRings(puzzle)], [givens, rings], JSON.stringify(options));
  }
});
