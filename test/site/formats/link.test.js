import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { LinkifyIt } from 'linkify-it';
import { find } from 'linkifyjs';
import { formatPuzzle, formatRings, generate, parsePuzzle, solve } from 'music-grid/engine';
import { checksum } from '../../../src/formats/checksum.js';
import { toBase62 } from '../../../src/formats/digits.js';
import { readLink, writeLink } from '../../../demo/src/formats/link/link.js';

const fixture = (name) => JSON.parse(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url)));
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
  assert.match(readLink('#v4abc'), /newer version/);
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

test('a whole link opens with a line break or a space anywhere in it', () => {
  for (const fragment of fragments) {
    const link = PAGE + fragment;
    for (const gap of ['\n', '\r\n', ' ', '%20', '%0D%0A', '\n> > ', '\u00a0', '\u200b']) {
      const wrapped = link.replace(/(?:%..|.){1,19}/g, (line) => line + gap);
      assert.deepEqual(readLink(`${wrapped}See you on Monday.`), readLink(link), wrapped);
    }
  }
  const { fragment } = version2[0];
  for (let at = 1; at < fragment.length; at++) {
    assert.deepEqual(readLink(`${fragment.slice(0, at)} ${fragment.slice(at)}`), readLink(fragment));
  }
});

test('where browsers count the letters of a Hindi word differently, the link says which is too old', (context) => {
  const linkFor = () => writeLink(setOf({ puzzle: generate({ word: 'नमस्ते', seed: 1 }), clue: '' }), PAGE);
  const [symbols, givens] = ['कखगघक्ष', '....क्ष/...../...../...../.....'];
  const check = checksum(`${symbols} ${givens} `).toString(36);
  const fromNewBrowser = [linkFor(), `#${new URLSearchParams({ v: 1, symbols, givens, check })}`];
  for (const link of fromNewBrowser) assert.equal(readLink(link).puzzles.length, 1);

  // Before Unicode 15.1, a letter ended at its virama.
  const { segment } = Intl.Segmenter.prototype;
  const oldSegmenter = context.mock.method(Intl.Segmenter.prototype, 'segment', function (text) {
    return text.split(/(?<=\u094d)(?=\p{L})/u).flatMap((part) => [...segment.call(this, part)]);
  });
  for (const link of fromNewBrowser) assert.match(readLink(link), /^This browser is too old/);
  assert.match(readLink(fromNewBrowser[0].slice(0, -1)), /damaged/);
  const fromOldBrowser = writeLink(
    setOf({ puzzle: generate({ symbols: 'कखगक्ष', seed: 1 }), clue: '' }),
    PAGE,
  );
  assert.equal(readLink(fromOldBrowser).puzzles.length, 1);
  oldSegmenter.mock.restore();
  assert.match(readLink(fromOldBrowser), /made in a browser that is too old/);
});
