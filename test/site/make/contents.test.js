import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatPuzzle, generate, solve } from 'music-grid/engine';
import { spellWord } from 'music-grid/engine/board/marks';
import { readLink, writeLink } from '../../../demo/src/formats/link/link.js';
import { writeTag } from '../../../demo/src/make/tag.js';
import { withAnotherPuzzle, withText } from '../../../demo/src/make/draft.js';
import { contentsOf } from '../../../demo/src/make/contents.js';
import { lettersOf } from '../../../src/render/board.js';
import { draftWith, finish, puzzlesOf } from './support.js';

const contentsNow = (changes) => contentsOf(draftWith(changes), () => undefined);
const refusals = (changes) => contentsNow(changes).words.map(({ outcome }) => outcome?.verdict);
const numberedWords = (count) => Array.from({ length: count }, (_, index) => `cat${index}`).join('\n');

test('Easy, Medium, Hard and Expert hidden words are levels 1, 3, 5 and 7', async () => {
  for (const [difficulty, level] of Object.entries({ easy: 1, medium: 3, hard: 5, expert: 7 })) {
    const { set } = await finish(draftWith({ text: 'planet', difficulty, copies: 2 }));
    assert.deepEqual(
      set.puzzles.map(({ puzzle, grade }) => [puzzle, grade]),
      ['test 0 PLANET', 'test 0 PLANET 1'].map((seed) => [
        generate({ word: 'planet', level, seed }),
        difficulty,
      ]),
    );
  }
});

test('a board that is too small for any level still gets a puzzle', async () => {
  const [puzzle] = await puzzlesOf(draftWith({ text: 'said', size: 5 }));
  assert.equal(puzzle.size, 5);
});

test('a draft keeps its boards, whatever its seed would deal today', async () => {
  const { draft, set } = await finish(draftWith({ text: 'flag, violin', copies: 2 }));
  const kept = { ...draft, seed: 'another' };
  assert.deepEqual((await finish(kept)).set, set);
  const away = (await finish(withText({ ...kept, difficulty: 'starter' }, 'drum'))).draft;
  assert.deepEqual((await finish({ ...kept, puzzles: away.puzzles })).set, set);

  const before = await puzzlesOf(kept);
  const isKept = (puzzle) => before.some((each) => formatPuzzle(each) === formatPuzzle(puzzle));
  assert.deepEqual((await puzzlesOf({ ...kept, copies: 3 })).map(isKept), [
    true,
    true,
    false,
    true,
    true,
    false,
  ]);
  assert.deepEqual((await puzzlesOf(withAnotherPuzzle(kept, 'flag'))).map(isKept), [
    false,
    false,
    true,
    true,
  ]);
});

test('a word keeps its apostrophes and hyphens in the link and the tag', async () => {
  const words = ["DON'T", 'T-SHIRT', "ROCK 'N' ROLL", 'SAID'];
  const { set } = await finish(
    draftWith({ text: words.join('\n').replace("'", '’'), difficulty: 'starter' }),
  );
  const link = writeLink(set, 'https://example.org/');
  assert.match(link, /#v3/);
  assert.deepEqual(
    readLink(link).puzzles.map(({ puzzle }) => spellWord(solve(puzzle))),
    words,
  );
  assert.deepEqual(
    (await finish(draftWith({ openedLink: link }))).words.map(({ word }) => word),
    words,
  );
  assert.match(writeTag(set.puzzles[0], set), /rings="(r\dc\d ){3}' r\dc\d"/);
  assert.match(writeLink({ ...set, puzzles: set.puzzles.slice(3) }, 'https://example.org/'), /#v2/);
});

test('there is a warning where a word’s bare letters spell a rude one', async () => {
  const text = "he’ll\nwho're\nshe'll\nhello\nice-cream\nit's";
  const { words } = await finish(draftWith({ text, difficulty: 'starter' }));
  const warned = words.filter(({ outcome }) => /Without its apostrophe/.test(outcome.warning));
  assert.deepEqual(
    warned.map(({ word }) => word),
    ['he’ll', "who're"],
  );
});

test('a word that will not do gets a message that helps', () => {
  for (const [kind, text, message, difficulty = 'easy'] of [
    ['word', 'mum', 'needs 3 different letters'],
    ['word', 'the quick brown fox', 'room for 13 different letters'],
    ['symbols', 'apple', 'P is in that word more than once'],
    ['symbols', 'cat', 'Add 2 more'],
    ['symbols', 'a.bcde', '“.”'],
    ['symbols', 'abcdefghijklmn', 'at most 13'],
    ['symbols', 'music', 'Pick Hard', 'expert'],
  ]) {
    const [verdict] = refusals({ kind, text, difficulty });
    assert.ok(verdict.includes(message), verdict);
  }
});

test('what the list cannot take is named, and the rest stays', () => {
  assert.deepEqual(refusals({ text: `said\nSaid\npeople: ${'why '.repeat(50)}\nbecause` }), [
    undefined,
    'It is in the list already.',
    'Its clue is too long: shorten it to 160 characters.',
    undefined,
  ]);
  assert.deepEqual(refusals({ text: numberedWords(41) }), [...new Array(40), 'A list holds up to 40 words.']);
  assert.match(contentsNow({ text: 'said\n'.repeat(5000) }).list.problem, /more than 20,000 characters/);
});

test('a word that is refused takes none of the 40 places', () => {
  const verdicts = refusals({ text: `eye\nmum\n${numberedWords(40)}` });
  assert.deepEqual(verdicts.map(Boolean), [true, true, ...new Array(40).fill(false)]);
  assert.equal(contentsNow({ text: `eye\nmum\n${numberedWords(20)}`, copies: 2 }).copies, 2);

  const refusedLater = ({ word }) =>
    word === 'cat0' ? { puzzles: [], verdict: 'None was found.' } : undefined;
  assert.ok(contentsOf(draftWith({ text: numberedWords(41) }), refusedLater).words.at(-1).request);
});

test('capitals follow the list’s language', async () => {
  const symbols = async (changes) =>
    (await puzzlesOf(draftWith(changes))).map((each) => each.symbols.join(''));
  assert.deepEqual(await symbols({ text: 'θάλασσα', language: 'el' }), ['ΑΘΛΣ']);
  assert.deepEqual(await symbols({ text: 'κύματος', language: 'el', kind: 'symbols' }), ['ΚΥΜΑΤΟΣ']);
  assert.deepEqual(await symbols({ text: 'ilik, ılık', language: 'tr' }), ['KLİ', 'IKL']);
  assert.deepEqual(await symbols({ text: 'Maße, Masse' }), ['AEMß', 'AEMS']);
  assert.equal(withText(draftWith(), 'θάλασσα').language, 'el');
  assert.equal(withText(draftWith(), 'circle: Its area is πr²').language, 'en');
});

test('a Turkish I never gains a dot: it is small on paper, and a capital in the link', async () => {
  const { set } = await finish(draftWith({ text: 'ılık', language: 'tr', smallLetters: true }));
  assert.deepEqual(lettersOf(set.puzzles[0].puzzle, set.lettering), ['ı', 'k', 'l']);
  assert.equal(set.smallLetters, false);
});

test('a space, a clue, capitals or another word change no puzzle', async () => {
  const first = async (text) => formatPuzzle((await puzzlesOf(draftWith({ text })))[0]);
  for (const text of ['violin ', 'VIOLIN: It has four strings\ndrum']) {
    assert.equal(await first(text), await first('violin'));
  }
});
