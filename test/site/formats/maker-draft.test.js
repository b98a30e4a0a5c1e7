import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatPuzzle } from 'music-grid/engine';
import { readLink } from '../../../demo/src/formats/link/link.js';
import { migrateDraft, parseDraft } from '../../../demo/src/formats/maker-draft.js';
import { dealAsVersion1 } from '../../../demo/src/formats/seeds-v1/deal.js';
import { withAnotherPuzzle } from '../../../demo/src/make/draft.js';
import { draftWith, finish, puzzlesOf } from '../make/support.js';

/** Drafts as versions 1 and 2 of the maker stored them, each with the link that it gave. */
const fixture = (name) => JSON.parse(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url)));
const [version1, version2] = ['maker-drafts.json', 'maker-drafts-2.json'].map(fixture);

/** Those links had no apostrophes. */
const summaryOf = ({ title, allowsHelp, smallLetters, puzzles }) => [
  [title, allowsHelp, smallLetters],
  ...puzzles.map(({ puzzle, clue, grade }) => [puzzle.symbols, puzzle.cells, puzzle.rings, clue, grade]),
];

test('a draft that holds only seeds opens on the boards that it showed, and holds them from then on', async () => {
  for (const { about, stored, fragment, untouched } of [...version1, ...version2]) {
    const draft = parseDraft(
      JSON.stringify({ ...(await migrateDraft(stored)), version: 3, seed: 'another' }),
    );
    const { set, words } = await finish(draft);
    assert.deepEqual(summaryOf(set), summaryOf(readLink(fragment)), about);
    if (untouched) assert.equal(words.at(-1).outcome.hand.board.cells.join(''), untouched);
  }
});

test('no word of version 1 loses its puzzle to today’s reading of the list', async () => {
  for (const [text, words, answers] of [
    ['4 July, said, 1984\npeople, 14 July, cat', ['4 July', 'said', '1984', 'people', '14 July', 'cat']],
    ['cat\nA big dog.\ndrum\nThe end.', ['cat', 'A big dog', 'drum', 'The end'], { 'line-below': 'word' }],
  ]) {
    const draft = await migrateDraft(JSON.stringify({ version: 1, text, seed: 's', difficulty: 'starter' }));
    const dealt = words.map((word) =>
      dealAsVersion1({ word, difficulty: 'starter', seed: `s 0 ${word.toUpperCase()}` }),
    );
    assert.deepEqual(
      (await puzzlesOf({ ...draft, answers })).map(formatPuzzle),
      (await Promise.all(dealt)).map(formatPuzzle),
    );
  }
});

test('in a full list of version 1, the second forms of words push no other word out', async () => {
  const others = Array.from({ length: 4 }, (_, index) => `cat${index}`);
  const text = ['accident(ally)', 'woman/women', ...others].join('\n');
  const draft = await migrateDraft(JSON.stringify({ version: 1, text, copies: 6, difficulty: 'starter' }));
  const { words, copies } = await finish(draft);
  assert.deepEqual([copies, ...words.map(({ word }) => word)], [6, 'accident', 'woman', ...others]);
});

test('a rude puzzle that is kept has a warning, until another is asked for', async () => {
  const warnings = async (draft) => (await finish(draft)).words.map(({ outcome }) => outcome.warning);
  const rude = await migrateDraft(version1[1].stored);
  const [warning, none] = await warnings(rude);
  assert.match(warning, /^(Row|Column) \d of the answer spells a rude word. Press “Another puzzle”.$/);
  assert.equal(none, undefined);
  assert.deepEqual(await warnings(withAnotherPuzzle(rude, 'this')), [undefined, undefined]);
  assert.match((await warnings(draftWith({ openedLink: version1[1].fragment })))[0], /rude word/);
});

test('a damaged field or board costs no other, and a later version is not read', async () => {
  const { draft } = await finish(draftWith({ text: 'drum, flute', difficulty: 'starter' }));
  const puzzles = { ...draft.puzzles, a: [{ symbols: 'CAT', givens: 'x', rings: null, grade: 'easy' }] };
  const damaged = { ...draft, version: 3, size: 99, handBoards: { a: 1 }, language: 7, puzzles };
  assert.deepEqual(parseDraft(JSON.stringify(damaged)), draft);
  assert.equal(await migrateDraft(JSON.stringify({ ...draft, version: 4 })), undefined);
});
