import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readableAccent } from '../../../demo/src/snippets/accent.js';

test('an accent that can be read stays as it is, and another is mixed no further than it must be', () => {
  assert.equal(readableAccent('#1548b3', 'light'), '#1548b3');
  assert.equal(readableAccent('#ff6600', 'light'), 'color-mix(in srgb, #ff6600 61%, black)');
  assert.match(
    readableAccent('#1548b3', ''),
    /^light-dark\(#1548b3, color-mix\(in srgb, #1548b3 \d\d%, white\)\)$/,
  );
});

test('white and black can be made readable too', () => {
  assert.match(readableAccent('#ffffff', 'light'), / [34]\d%, black/);
  assert.match(readableAccent('#000000', 'dark'), / [23]\d%, white/);
});
