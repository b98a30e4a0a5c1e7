import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { looksLikeDayCode, readDayCode, writeDayCode } from '../../src/formats/day-code.js';
import { checksum } from '../../src/formats/checksum.js';
import { toBase62 } from '../../src/formats/digits.js';
import { formatPuzzle, formatRings, generate, PuzzleError, recipeOf } from '../../src/engine/index.js';

const EXAMPLES = JSON.parse(readFileSync('test/fixtures/day-codes.json'));
const [{ code: CODE }] = EXAMPLES;

/** A code with a sound frame and check around any content. */
function framed(content) {
  return `ZZZZZZZ${content}${toBase62(BigInt(checksum(content) % 62 ** 5)).padStart(5, '0')}ZZZZZZZ`;
}

test('codes of each version are read whole, and written as they were', () => {
  for (const example of EXAMPLES) {
    const day = readDayCode(example.code);
    const { puzzle, ...rest } = day;
    const board = {
      symbols: puzzle.symbols.join(''),
      givens: formatPuzzle(puzzle),
      rings: formatRings(puzzle),
    };
    assert.deepEqual({ code: writeDayCode(day), ...rest, ...board }, { level: undefined, ...example });
  }
});

test('only a word that has a mark takes version 2', () => {
  for (const [word, version] of [
    ["DON'T", '2'],
    ["ROCK 'N' ROLL", '2'],
    ['ICE-CREAM', '2'],
    ['ICE CREAM', '1'],
  ]) {
    const puzzle = generate({ word, level: 1, seed: '1' });
    const code = writeDayCode({ puzzle, clue: '', difficulty: 'easy', level: 1 });
    const day = readDayCode(code);
    assert.deepEqual([code[7], day.word, formatRings(day.puzzle)], [version, word, formatRings(puzzle)]);
  }
});

test('a code never spells its word, however short that is', () => {
  const puzzle = generate({ word: 'Cat', level: 1, seed: '1' });
  // Without padding, about one in 70 of these would.
  for (let number = 0; number < 300; number++) {
    const clue = `${number} lives, or so they say. `.repeat(12);
    const code = writeDayCode({ puzzle, clue, difficulty: 'easy', level: 1 });
    assert.doesNotMatch(code, /cat/i);
    assert.equal(readDayCode(code).clue, clue);
  }
});

test('a code with any one character changed or lost is damaged, but white space does no harm', () => {
  for (let index = 0; index < CODE.length; index++) {
    const [before, after] = [CODE.slice(0, index), CODE.slice(index + 1)];
    assert.equal(readDayCode(before + (CODE[index] === 'a' ? 'b' : 'a') + after), 'damaged');
    assert.equal(readDayCode(before + after), 'damaged');
    assert.equal(readDayCode(`${before} \n${CODE.slice(index)}`).word, 'HARBOUR');
  }
});

test('a later version is told from damage', () => {
  assert.equal(framed(CODE.slice(7, -12)), CODE);
  assert.equal(readDayCode(framed('3abc')), 'newer');
  assert.equal(readDayCode(framed('1abc')), 'damaged');
});

test('no piece of a code that was broken in two is taken for a word, and no word for a code', () => {
  for (let index = 7; index <= CODE.length - 7; index++) {
    for (const piece of [CODE.slice(0, index), CODE.slice(index)]) {
      assert.ok(looksLikeDayCode(piece));
      assert.throws(() => recipeOf({ word: piece }), PuzzleError);
    }
  }
  for (const line of ['Buzzzzzz', 'Snore: It goes zzzzzzzz', 'R2D2'])
    assert.equal(looksLikeDayCode(line), false);
});
