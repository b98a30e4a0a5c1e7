import assert from 'node:assert/strict';
import { test } from 'node:test';
import { JSDOM } from 'jsdom';
import { generate, parsePuzzle } from '../../src/engine/index.js';
import { renderHtml, renderSvg } from '../../src/render/index.js';

const puzzle = generate({ word: "o'clock", level: 2 });
const parseTag = (html) => JSDOM.fragment(html).firstChild;

test('a picture shows the solution only when asked', () => {
  assert.doesNotMatch(renderSvg(puzzle), /written|CLOCK/);
  const picture = parseTag(renderSvg(puzzle, { solution: true }));
  assert.equal(
    picture.querySelectorAll('.written').length,
    puzzle.cells.filter((held) => held === -1).length,
  );
  assert.match(picture.getAttribute('aria-label'), /O'CLOCK/);
});

test("a ring's number is printed at 7 pt or more, or left out where it would cover a letter", () => {
  const numbers = (options) => [...parseTag(renderSvg(puzzle, options)).querySelectorAll('.ring-number')];
  for (const cellMm of [60 / 13, 60 / 9, 12]) {
    const points = numbers({ cellMm }).map(
      (text) => (text.getAttribute('font-size') / 100) * cellMm * (72 / 25.4),
    );
    assert.deepEqual(
      points.map((size) => size >= 7),
      Array(6).fill(true),
    );
  }
  assert.deepEqual(
    [5, 12].map((cellMm) => numbers({ cellMm, solution: true }).length),
    [0, 6],
  );
});

test('a tag holds the puzzle and a picture, in a box, and no answer', () => {
  const html = renderHtml(puzzle, { attributes: { name: 'answer', required: true, muted: false } });
  const tag = parseTag(html);
  const [givens, symbols, rings] = ['givens', 'symbols', 'rings'].map((name) => tag.getAttribute(name));
  assert.deepEqual(parsePuzzle(givens, { symbols, rings }), puzzle);
  assert.deepEqual(tag.getAttributeNames().slice(3), ['style', 'name', 'required']);
  assert.match(tag.getAttribute('style'), /^display:block;height:/);
  assert.equal(tag.querySelectorAll('svg .ring').length, 6);
  assert.doesNotMatch(html, /CLOCK|written/i);
});

test('text stays text', () => {
  const clue = `"><script>alert('$&')</script> & more`;
  const tag = parseTag(renderHtml(parsePuzzle('.'.repeat(25), { symbols: `<>&"'` }), { clue, label: clue }));
  assert.deepEqual([tag.getAttribute('clue'), tag.getAttribute('symbols')], [clue, `<>&"'`]);
  assert.ok(tag.textContent.startsWith(clue));
  assert.equal(tag.querySelector('script'), null);
});

test('what cannot be drawn is refused', () => {
  for (const render of [
    () => renderSvg({ size: 5 }),
    () => renderSvg(puzzle, { cellMm: 0 }),
    () => renderSvg(parsePuzzle('MU.../..M../...../...../....S'), { solution: true }),
    () => renderHtml(puzzle, { attributes: { 'a="" onclick': '' } }),
  ]) {
    assert.throws(render, { code: 'bad-argument' });
  }
});
