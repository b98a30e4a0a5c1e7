import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  findDifferences,
  findFirstMarkedWord,
  findStaleArtwork,
} from '../../../demo/src/desk/plan/differences.js';
import * as edits from '../../../demo/src/desk/plan/edits.js';
import {
  liveDays,
  firstFreeDay,
  keepLiveDays,
  markPrinted,
  markPublished,
  MAX_DAYS,
  newPlan,
} from '../../../demo/src/desk/plan/plan.js';
import { playedOn } from '../../../demo/src/desk/plan/published.js';
import { Refusal } from '../../../demo/src/desk/plan/refusal.js';
import { addWaitingWords, readWaitingWords, reuseWords } from '../../../demo/src/desk/plan/waiting-words.js';
import { writeDay } from '../../../src/game/days.js';
import { day, noon, plannedDesk, wordsOf } from './support.js';

const { plan: draft } = await plannedDesk();
const published = markPublished(draft);
const [MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY] = [0, 1, 2, 3, 4, 5, 6].map(
  (days) => day('2027-01-04') + days,
);
const NOW = noon('2027-01-05');

const levelsOf = (plan) =>
  [...plan.days].sort(([first], [second]) => first - second).map(([, { level }]) => level);
const changesOf = (plan, now = NOW) =>
  findDifferences(plan, now).days.map(
    ({ day, kind, isLive }) => `${writeDay(day).slice(5)} ${kind}${isLive ? ', live' : ''}`,
  );

test('words take the days in turn, at the levels of the week, and the plan knows where it runs out', () => {
  assert.deepEqual(wordsOf(draft).slice(0, 2), ['01-04 HARBOUR', '01-05 ANCHOR']);
  assert.deepEqual(levelsOf(draft), [1, 2, 3, 4, 5, 6]);
  assert.equal(firstFreeDay(draft, NOW), SUNDAY);
});

test('a word with a date displaces that day alone', () => {
  const plan = edits.addWords(
    published,
    [
      { word: 'Sailor', clue: '' },
      { word: 'Beacon', clue: '', day: THURSDAY },
    ],
    NOW,
  );
  assert.deepEqual(wordsOf(plan).slice(3), [
    '01-07 BEACON',
    '01-08 COMPASS',
    '01-09 LANTERN',
    '01-10 ISLAND',
    '01-11 SAILOR',
  ]);
  assert.deepEqual(changesOf(plan), ['01-07 word', '01-10 added', '01-11 added']);
});

test('each kind of change is told apart, and an untouched plan has none', () => {
  assert.deepEqual(findDifferences(published, NOW), { days: [], settings: [], stopsRepeating: false });
  let plan = edits.setClue(published, WEDNESDAY, ' It  steals chips ', NOW);
  plan = edits.dealAgain(plan, THURSDAY, 'another', NOW);
  plan = edits.setWord(plan, FRIDAY, 'Beacon', NOW);
  plan = edits.removeDay(plan, SATURDAY, NOW);
  plan = edits.setSettings(plan, { heading: 'Harbour Grid' });
  assert.deepEqual(changesOf(plan), ['01-06 clue', '01-07 board', '01-08 word', '01-09 removed']);
  assert.deepEqual(findDifferences(plan, NOW).settings, ['heading']);
  assert.equal(plan.days.get(WEDNESDAY).clue, 'It steals chips');
  assert.equal(plan.days.get(WEDNESDAY).puzzle, published.days.get(WEDNESDAY).puzzle);
});

test("a new word does not keep the old word's clue, but one with other marks keeps its clue and its board", () => {
  assert.equal(edits.setWord(published, FRIDAY, 'Beacon', NOW).days.get(FRIDAY).clue, '');
  const marked = edits.setWord(published, WEDNESDAY, 'Seagul’l', NOW);
  const { word, clue, puzzle } = marked.days.get(WEDNESDAY);
  assert.deepEqual(
    [word, clue, puzzle.cells],
    ["SEAGUL'L", 'Clue 3', published.days.get(WEDNESDAY).puzzle.cells],
  );
  assert.deepEqual(changesOf(marked), ['01-06 word']);
  assert.deepEqual([published, marked, markPublished(marked)].map(findFirstMarkedWord), [
    undefined,
    "SEAGUL'L",
    undefined,
  ]);
});

test('a moved day keeps its board, unless it is to take the level of its new weekday', () => {
  const swapped = edits.moveDay(published, WEDNESDAY, SATURDAY, false, NOW);
  assert.deepEqual(changesOf(swapped), ['01-06 word', '01-09 word']);
  assert.equal(swapped.days.get(SATURDAY).puzzle, published.days.get(WEDNESDAY).puzzle);
  assert.deepEqual(levelsOf(swapped), [1, 2, 6, 4, 5, 3]);
  assert.deepEqual(levelsOf(edits.moveDay(published, WEDNESDAY, SATURDAY, true, NOW)), [1, 2, 3, 4, 5, 6]);
});

test("the week's levels leave alone the live days, and a level that the editor chose", () => {
  const plan = edits.setLevel(edits.unlockDay(published, TUESDAY), THURSDAY, 1, NOW);
  assert.deepEqual(levelsOf(edits.setWeekLevels(plan, [3, 3, 3, 3, 3, 3, 3], NOW)), [1, 2, 3, 1, 3, 3]);
});

test('today is locked, and tomorrow too where no zone is set', () => {
  assert.equal(liveDays(published, NOW).at(-1), TUESDAY);
  const inZone = (zone) => markPublished(edits.setSettings(draft, { 'time-zone': zone }));
  assert.equal(liveDays(inZone(undefined), NOW).at(-1), WEDNESDAY);
  assert.equal(liveDays(inZone('Pacific/Auckland'), NOW).at(-1), WEDNESDAY);
  // Choosing a zone that lags behind does not free a day that readers have had.
  assert.equal(
    liveDays(edits.setSettings(inZone('Pacific/Auckland'), { 'time-zone': 'America/Lima' }), NOW).at(-1),
    WEDNESDAY,
  );
  assert.equal(edits.setWord(draft, MONDAY, 'Beacon', NOW).days.get(MONDAY).word, 'BEACON');
});

test('a locked day changes only once it is unlocked, and can be put back', () => {
  assert.throws(() => edits.setWord(published, TUESDAY, 'Beacon', NOW), /Tuesday 5 January 2027 is locked/);
  const changed = edits.setWord(edits.unlockDay(published, TUESDAY), TUESDAY, 'Beacon', NOW);
  assert.deepEqual(changesOf(changed), ['01-05 word, live']);
  assert.throws(() => edits.setWord(changed, MONDAY, 'Beacon', NOW), /locked/);
  const restored = edits.putBackPublished(changed, TUESDAY);
  assert.deepEqual([changesOf(restored), restored.waitingWords, restored.unlocked], [[], 'BEACON', []]);
});

test('a change that was never published is flagged once its day is live', () => {
  const plan = edits.setWord(published, FRIDAY, 'Beacon', NOW);
  assert.deepEqual(changesOf(plan, noon('2027-01-08')), ['01-08 word, live']);
});

test('days that played a built-in word keep it, and new words start after them', () => {
  const later = noon('2027-01-12');
  let plan = keepLiveDays(published, later);
  plan = edits.addWords(
    edits.setWeekLevels(plan, [2, 2, 2, 2, 2, 2, 2], later),
    [{ word: 'Beacon', clue: '' }],
    later,
  );
  assert.deepEqual(levelsOf(plan), [1, 2, 3, 4, 5, 6, 7, 1, 2, 2]);
  assert.deepEqual(changesOf(plan, later), ['01-13 added']);
});

test('no run of edits and passing days changes a day while it is locked', () => {
  const someDay = fc.integer({ min: MONDAY - 1, max: SUNDAY + 5 });
  const edit = fc.oneof(
    someDay.map((on) => (plan, now) => edits.setWord(plan, on, 'Beacon', now)),
    someDay.map((on) => (plan, now) => edits.setClue(plan, on, 'Another', now)),
    someDay.map((on) => (plan, now) => edits.setLevel(plan, on, 7, now)),
    someDay.map((on) => (plan, now) => edits.dealAgain(plan, on, 'again', now)),
    someDay.map((on) => (plan, now) => edits.removeDay(plan, on, now)),
    fc
      .option(someDay, { nil: undefined })
      .map((on) => (plan, now) => edits.addWords(plan, [{ word: 'Sailor', clue: '', day: on }], now)),
    fc.tuple(someDay, someDay, fc.boolean()).map((move) => (plan, now) => edits.moveDay(plan, ...move, now)),
    fc
      .integer({ min: 1, max: 7 })
      .map((level) => (plan, now) => edits.setWeekLevels(plan, Array(7).fill(level), now)),
    someDay.map((on) => (plan, now) => edits.setStart(plan, writeDay(on), now)),
  );
  const property = fc.property(
    fc.integer({ min: 0, max: 8 }),
    fc.array(edit, { maxLength: 12 }),
    (daysLater, run) => {
      const now = NOW + daysLater * 86_400_000;
      let plan = keepLiveDays(published, now);
      for (const each of run) {
        try {
          plan = keepLiveDays(each(plan, now), now);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
      assert.equal(plan.settings.start, '2027-01-04');
      for (let out = MONDAY; out <= TUESDAY + daysLater; out++) {
        const [{ word, clue, level, puzzle }, { planned }] = [
          plan.days.get(out),
          playedOn(published.published, out),
        ];
        assert.deepEqual(
          [word, clue, level, puzzle?.cells],
          [planned.word, planned.clue, planned.level, planned.puzzle?.cells],
        );
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('the words follow the first day, but for those with a date of their own', () => {
  const plan = edits.setStart(edits.moveDay(draft, SATURDAY, SUNDAY, false, NOW), '2027-01-08', NOW);
  assert.deepEqual(wordsOf(plan), [
    '01-08 HARBOUR',
    '01-09 ANCHOR',
    '01-10 LANTERN',
    '01-11 SEAGULL',
    '01-12 ISLAND',
    '01-13 COMPASS',
  ]);
  assert.deepEqual(levelsOf(plan), [5, 6, 6, 1, 2, 3]);
});

test('a published daily keeps its name, and its first day once that is over', () => {
  assert.throws(() => edits.setSettings(published, { name: 'other' }), /keeps its name/);
  assert.throws(() => edits.setSettings(draft, { name: undefined }), /needs a name/);
  assert.throws(() => edits.setStart(published, '2027-01-11', NOW), /has begun/);
  const putOff = edits.setStart(published, '2027-01-11', noon('2027-01-01'));
  assert.deepEqual(findDifferences(putOff, noon('2027-01-01')).settings, ['start']);
});

test('an address to share is made whole, or refused', () => {
  const addressOf = (text) => edits.setSettings(draft, { 'share-url': text }).settings['share-url'];
  assert.equal(addressOf('www.harbour.example/grid'), 'https://www.harbour.example/grid');
  assert.equal(addressOf('http://harbour.example/?p=7'), 'http://harbour.example/?p=7');
  for (const text of ['our puzzle page', 'javascript:alert(1)', '/grid'])
    assert.throws(() => addressOf(text), /web page/);
});

test('artwork that no longer matches its day is named', () => {
  const printed = markPrinted(draft, [WEDNESDAY, THURSDAY, FRIDAY]);
  assert.deepEqual(findStaleArtwork(printed), []);
  const changed = edits.setClue(edits.moveDay(printed, FRIDAY, SUNDAY, false, NOW), WEDNESDAY, 'New', NOW);
  assert.deepEqual(findStaleArtwork(changed), [WEDNESDAY, FRIDAY]);
  assert.deepEqual(findStaleArtwork(markPrinted(changed, [WEDNESDAY, FRIDAY])), []);
  for (const setting of [{ heading: 'Harbour Grid' }, { lang: 'de' }])
    assert.deepEqual(findStaleArtwork(edits.setSettings(printed, setting)), [WEDNESDAY, THURSDAY, FRIDAY]);
  assert.deepEqual(findStaleArtwork(edits.setSettings(printed, { theme: 'dark' })), []);
  assert.deepEqual(findStaleArtwork(edits.setStart(printed, '2027-01-08', NOW)), [FRIDAY]);
});

test('lines that cannot be added say why, and stay in the box', () => {
  const lines = [
    'Sailor: At sea',
    'Mom: Too short',
    '5 Jan 2027 Beacon: Locked',
    'Anchor: Again',
    `Rudder: ${'long '.repeat(40)}`,
    '1 Jan 2040 Marina: Far off',
  ];
  const plan = { ...published, waitingWords: lines.join('\n') };
  const said = readWaitingWords(plan, {}, NOW).words.map(({ problem, remark }) => problem ?? remark ?? '');
  [
    /^$/,
    /3 to 13 different letters/,
    /is locked/,
    /also the word of Tuesday 5/,
    /160 at most/,
    /4,000 days/,
  ].forEach((pattern, index) => assert.match(said[index], pattern));

  const added = addWaitingWords(plan, {}, NOW);
  assert.deepEqual(wordsOf(added).slice(6), ['01-10 SAILOR', '01-11 ANCHOR']);
  assert.deepEqual(
    readWaitingWords(added, {}, NOW).words.map(({ word }) => word),
    ['Mom', 'Beacon', 'Rudder', 'Marina'],
  );
});

test('a row that stays in the box keeps its meaning without its headings', () => {
  const added = addWaitingWords({ ...draft, waitingWords: 'Clue,Word\nMother,Mom\nAt sea,Sailor' }, {}, NOW);
  assert.equal(added.waitingWords, 'Mom: Mother');
});

test("the editor's words can go round again, without the built-in ones that were played between", () => {
  const now = noon('2027-01-12');
  const again = addWaitingWords(reuseWords(keepLiveDays(published, now)), {}, now);
  assert.deepEqual(
    [again.days.size, wordsOf(again)[9], wordsOf(again)[14]],
    [15, '01-13 HARBOUR', '01-18 LANTERN'],
  );
  assert.equal(again.days.get(day('2027-01-13')).clue, 'Clue 1');
});

test('a list that has grown can be pasted again', () => {
  const plan = { ...published, waitingWords: 'Harbour: Clue 1\nanchor: Clue 2\nSailor: At sea' };
  const added = addWaitingWords(plan, { skipsRepeats: true }, NOW);
  assert.deepEqual([wordsOf(added).slice(6), added.waitingWords], [['01-10 SAILOR'], '']);
});

test('a word with a mark is not the word of the same letters without one', () => {
  const before = edits.addWords(draft, [{ word: 'Well', clue: 'For water' }], NOW);
  const plan = { ...before, waitingWords: "we'll: We will\nhe’ll: He will" };
  const [first, second] = readWaitingWords(plan, { skipsRepeats: true }, NOW).words;
  assert.match(first.remark, /10 January 2027 has WELL/);
  assert.match(second.remark, /spell a rude word/);
  const added = addWaitingWords(plan, { skipsRepeats: true }, NOW);
  assert.deepEqual(wordsOf(added).slice(6), ['01-10 WELL', "01-11 WE'LL", "01-12 HE'LL"]);
  assert.equal(added.days.get(SUNDAY).clue, 'For water');
});

test('a list that is pasted again brings its mended clues, but not to a locked day', () => {
  const plan = {
    ...published,
    waitingWords: 'Harbour: Mended\nSeagull: Mended too\nIsland\n2027-01-08 Compass',
  };
  const cluesOf = ({ days }) => [...days.values()].map(({ clue }) => clue);
  const added = addWaitingWords(plan, { skipsRepeats: true }, NOW);
  assert.deepEqual(cluesOf(added), ['Clue 1', 'Clue 2', 'Mended too', 'Clue 4', 'Clue 5', 'Clue 6']);
  assert.deepEqual([changesOf(added), added.waitingWords], [['01-06 clue'], '2027-01-04 HARBOUR: Mended']);
  assert.deepEqual(changesOf(addWaitingWords(plan, { skipsRepeats: true, keepsClues: true }, NOW)), []);
});

test('5 Jan, added on 6 January, is asked about', () => {
  const now = noon('2027-01-06');
  const plan = { ...draft, waitingWords: '5 Jan Sailor: At sea\n14 Feb Serenade: Sung' };
  assert.throws(() => addWaitingWords(plan, {}, now), /Answer the question/);
  const [{ id, choices }] = readWaitingWords(plan, {}, now).questions;
  assert.deepEqual(
    choices.map(({ label }) => label),
    ['Tuesday 5 January 2027', 'Wednesday 5 January 2028'],
  );
  assert.deepEqual(
    choices.map(({ value }) =>
      readWaitingWords(plan, { answers: { [id]: value } }, now).words.map(({ day }) => writeDay(day)),
    ),
    [
      ['2027-01-05', '2027-02-14'],
      ['2028-01-05', '2027-02-14'],
    ],
  );
  assert.deepEqual(
    readWaitingWords({ ...plan, waitingWords: '5 Jan 2028 Sailor: At sea' }, {}, now).questions,
    [],
  );
});

test('a date that could be read either way waits for an answer', () => {
  const plan = {
    ...draft,
    waitingWords: 'Date,Word,Clue\n02/03/2027,Sailor,"At sea, mostly"\n04/03/2027,Beacon,A light',
  };
  assert.throws(() => addWaitingWords(plan, {}, NOW), /Answer the question/);
  const [{ id, choices }] = readWaitingWords(plan, {}, NOW).questions;
  const outcomes = choices.map(({ value }) =>
    wordsOf(addWaitingWords(plan, { answers: { [id]: value } }, NOW)).slice(6),
  );
  assert.deepEqual(outcomes.sort(), [
    ['02-03 SAILOR', '04-03 BEACON'],
    ['03-02 SAILOR', '03-04 BEACON'],
  ]);
});

test('a list that is longer than a plan is refused whole', () => {
  const plan = { ...newPlan('a', 'UTC', NOW), waitingWords: 'Sailor: At sea\n'.repeat(MAX_DAYS + 1) };
  assert.match(readWaitingWords(plan, {}, NOW).problem, /4,000 days/);
});
