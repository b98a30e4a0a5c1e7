import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { LinkifyIt } from 'linkify-it';
import { find } from 'linkifyjs';
import { formatPuzzle, formatRings, generate, parsePuzzle, solve } from 'music-grid/engine';
import { checksum } from '../../src/authoring/links/checksum.js';
import { toBase62 } from '../../src/authoring/links/digits.js';
import { readLink, writeLink } from '../../src/authoring/links/link.js';

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
const version1 = fixture('links.json');
const version2 = fixture('links-2.json');
const fragments = [...version1, ...version2].map(({ fragment }) => fragment);
const PAGE = 'https://example.org/puzzles/make.html';

const setOf = (...puzzles) => ({ title: '', allowsHelp: true, smallLetters: false, puzzles });

/** A set as the fixtures write it. */
function asText({ puzzles, ...settings }) {
  const written = puzzles.map(({ puzzle, clue, grade, position }) => ({
    symbols: puzzle.symbols.join(''),
    givens: formatPuzzle(puzzle),
    rings: formatRings(puzzle),
    clue,
    ...(grade && { grade }),
    ...(position && { position: formatPuzzle(position) }),
  }));
  return { ...settings, puzzles: written };
}

test('released links open whole, and version 2 is still written as it was', () => {
  for (const { fragment, ...puzzle } of version1) {
    assert.deepEqual(asText(readLink(fragment)), setOf({ ...puzzle, rings: null, clue: '' }));
  }
  for (const { fragment, ...set } of version2) {
    assert.deepEqual(asText(readLink(fragment)), set);
    assert.equal(new URL(writeLink(readLink(fragment), PAGE)).hash, fragment);
  }
});

test('any set comes back from its link, which is letters and digits', () => {
  const boards = [
    ...['who', 'ice cream', 'مدرسة', '🎺🎻🥁#1', 'photosynthesis'].map((word) => generate({ word })),
    generate({ symbols: '#<&+%É' }),
    parsePuzzle('#..../...../..M../...../.....'),
  ];
  const anyText = fc.string({ unit: 'binary', maxLength: 160 });
  const shared = fc
    .record({
      puzzle: fc.constantFrom(...boards),
      clue: anyText,
      grade: fc.constantFrom(undefined, 'starter', 'expert', 'ambiguous'),
      isPlayed: fc.boolean(),
    })
    .map(({ isPlayed, ...rest }) => ({ ...rest, position: isPlayed ? solve(rest.puzzle) : undefined }));
  const anySet = fc.record({
    title: anyText,
    allowsHelp: fc.boolean(),
    smallLetters: fc.boolean(),
    puzzles: fc.array(shared, { minLength: 1, maxLength: 40 }),
  });
  const comesBack = (set) => {
    const link = writeLink(set, PAGE);
    assert.match(link, /\/puzzles\/play\.html#v2[0-9A-Za-z]+$/);
    assert.deepEqual(asText(readLink(link)), asText(set));
  };
  fc.assert(fc.property(anySet, comesBack), { seed: 1, numRuns: 60 });
});

test('two linkifiers leave every link whole', () => {
  const linkifier = new LinkifyIt();
  for (let seed = 0; seed < 100; seed++) {
    const puzzle = generate(seed % 2 ? { word: 'X-RAY', seed } : { symbols: 'X-RAY', seed });
    const link = writeLink(setOf({ puzzle, clue: 'Bones -- (seen)...' }), PAGE);
    for (const message of [`Try ${link}.`, `(see ${link}), then stop`, `${link}!\nBye`]) {
      assert.deepEqual([linkifier.match(message)[0].url, find(message)[0].href], [link, link]);
    }
  }
});

test('a link opens after what chat and mail programs do to it', () => {
  for (const fragment of fragments) {
    const body = fragment.slice(1);
    for (const changed of [
      ...['.', ')', ').', ' ', '%20', '%20and%20more', '>', '%22', '&utm_source=mail'].map(
        (end) => body + end,
      ),
      body.replaceAll('&', '&amp;'),
      encodeURIComponent(body),
      encodeURI(body),
      `${encodeURIComponent(body.replaceAll('&', '&amp;'))}.`,
    ]) {
      assert.deepEqual(readLink(`#${changed}`), readLink(fragment), changed);
    }
    assert.deepEqual(readLink(encodeURIComponent(PAGE + fragment)), readLink(fragment));
  }
});

test('a link that is cut short or changed anywhere is called damaged', () => {
  for (const { fragment } of [version1[1], version2[1]]) {
    for (let at = 2; at < fragment.length; at++) {
      const other = fragment[at] === 'Z' ? 'Y' : 'Z';
      assert.match(readLink(fragment.slice(0, at)), /damaged/);
      assert.match(readLink(`${fragment.slice(0, at)}${other}${fragment.slice(at + 1)}`), /damaged/);
    }
  }
  assert.match(readLink(''), /holds no puzzle/);
  assert.match(readLink('#v3abc'), /newer version/);
  assert.match(readLink(`#v2${'a'.repeat(1e6)}`), /damaged/);
});

test('nonsense with a good check is damaged too', () => {
  const isRefused = (number) => {
    const body = toBase62(number);
    const check = toBase62(BigInt(checksum(body) % 62 ** 5)).padStart(5, '0');
    assert.match(readLink(`#v2${body}${check}`), /damaged/);
  };
  fc.assert(fc.property(fc.bigInt(0n, 2n ** 600n), isRefused), { seed: 1, numRuns: 500 });
});

test('a set’s link is short, and does not spell its words', () => {
  const words = 'because said people friend school water again could sugar money'.split(' ');
  const puzzles = words.map((word) => ({ puzzle: generate({ word, difficulty: 'starter' }), clue: '' }));
  const { hash } = new URL(writeLink(setOf(...puzzles), PAGE));
  assert.ok(hash.length < 40 * words.length, `${hash.length}`);
  assert.doesNotMatch(hash, new RegExp(words.join('|'), 'i'));
});
