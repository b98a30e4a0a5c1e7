import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parsePuzzle, solve } from 'music-grid/engine';
import { drawBoard } from '../../src/render/board.js';

const count = (svg, part) => svg.split(`class="${part}"`).length - 1;

test('a board is a whole SVG picture, with every wall, ring and letter, and needs no style sheet', () => {
  const puzzle = parsePuzzle('T..#/.##./..#./#C..', { word: 'cat', rings: 'r1c3 r2c4 r4c4' });
  const svg = drawBoard({ puzzle, written: solve(puzzle).cells, cellMm: 20, label: 'The answer' });
  assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" width="81.0mm" height="81.0mm"/);
  assert.deepEqual(
    ['wall', 'ring', 'ring-number', 'given', 'written'].map((part) => count(svg, part)),
    [5, 3, 3, 2, 9],
  );
  assert.doesNotMatch(svg, /style/);
});

test('its letters and its label stay text', () => {
  const puzzle = { size: 4, symbols: ['<', '&'], cells: [0, 1, ...new Array(14).fill(-1)] };
  const svg = drawBoard({ puzzle, cellMm: 10, label: '"><b>\u0000' });
  assert.match(svg, /aria-label="&#34;&#62;&#60;b&#62; "/);
  assert.match(svg, />&#60;<\/text>.*>&#38;<\/text>/);
});
