import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { generate } from 'music-grid/engine';
import { withAnotherPuzzle, withDifficulty, withText } from '../../../demo/src/make/draft.js';
import { planOf } from '../../../demo/src/make/plan.js';
import { parseDraft } from '../../../demo/src/formats/maker-draft.js';
import { readLink, writeLink } from '../../../demo/src/formats/link/link.js';
import { draftWith, finish, puzzlesOf } from '../make/support.js';

/** Drafts as version 1 of the maker stored them, each with the link that it gave. */
const fixtures = JSON.parse(readFileSync(new URL('../../fixtures/maker-drafts.json', import.meta.url)));
const [medium, rude] = fixtures.map(({ stored }) => parseDraft(stored));
const mediumPuzzles = readLink(fixtures[0].fragment).puzzles.map(({ puzzle }) => puzzle);
const atLevel = (level, deals = 0) => generate({ word: 'because', level, seed: `a1 ${deals} BECAUSE` });

test('a draft of version 1 gives the very link that it gave, also once it is saved as version 2', async () => {
  for (const { about, stored, fragment } of fixtures) {
    const draft = parseDraft(stored);
    assert.deepEqual(parseDraft(JSON.stringify({ version: 2, ...draft })), draft);
    assert.equal(new URL(writeLink((await finish(draft)).set, 'https://example.org/')).hash, fragment, about);
  }
});

test('its puzzles stay while the list is edited, or replaced and brought back', async () => {
  const longer = withText(medium, `${medium.text}\n8. planet`);
  assert.deepEqual(await puzzlesOf(longer), [
    ...mediumPuzzles,
    generate({ word: 'planet', level: 3, seed: 'a1 0 PLANET' }),
  ]);
  assert.deepEqual(await puzzlesOf(withText(medium, 'because')), mediumPuzzles.slice(0, 1));
  assert.deepEqual(await puzzlesOf(withText(withText(medium, 'drum'), medium.text)), mediumPuzzles);
});

test('another grade, a new list or “Another puzzle” brings levels, and a board set by hand stays', async () => {
  const easy = await puzzlesOf(withDifficulty(medium, 'easy'));
  assert.deepEqual([easy[0], easy[2]], [atLevel(1), mediumPuzzles[2]]);
  assert.deepEqual((await puzzlesOf(withText(medium, 'because, drum, flute')))[0], atLevel(3));
  assert.deepEqual(
    await puzzlesOf(withAnotherPuzzle(medium, 'because')),
    mediumPuzzles.with(0, atLevel(3, 1)),
  );
});

test('in a full list of version 1, the second forms of words push no other word out', () => {
  const others = Array.from({ length: 38 }, (_, index) => `cat${index}`);
  const text = ['accident(ally)', 'woman/women', ...others].join('\n');
  const { words } = planOf(parseDraft(JSON.stringify({ version: 1, text })), () => undefined);
  assert.deepEqual(
    words.map(({ word, request }) => request?.isKept && word),
    ['accident', 'woman', ...others],
  );
});

test('a rude puzzle that is kept has a warning, until another is asked for', async () => {
  const warnings = async (draft) => (await finish(draft)).words.map(({ outcome }) => outcome.warning);
  const [warning, none] = await warnings(rude);
  assert.match(warning, /^(Row|Column) \d of the answer spells a rude word. Press “Another puzzle”.$/);
  assert.equal(none, undefined);
  assert.deepEqual(await warnings(withAnotherPuzzle(rude, 'this')), [undefined, undefined]);
  assert.match((await warnings(draftWith({ openedLink: fixtures[1].fragment })))[0], /rude word/);
});

test('a damaged field costs no other, and a later version is not read', () => {
  const draft = draftWith({ text: 'drum, flute', difficulty: 'hard' });
  const damaged = { ...draft, version: 2, size: 99, handBoards: { a: 1 }, language: 7 };
  assert.deepEqual(parseDraft(JSON.stringify(damaged)), draft);
  assert.equal(parseDraft(JSON.stringify({ ...draft, version: 3 })), undefined);
});
