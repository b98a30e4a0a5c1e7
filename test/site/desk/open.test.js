import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { findDifferences } from '../../../demo/src/desk/plan/differences.js';
import { setSettings, setWeekLevels, setWord } from '../../../demo/src/desk/plan/edits.js';
import { openEmbedDraft, openSavedFile, openSnippet } from '../../../demo/src/desk/plan/open.js';
import { writeList, writeSnippet } from '../../../demo/src/desk/plan/plan.js';
import { readSavedFile, writeSavedFile } from '../../../demo/src/formats/desk-file/desk-file.js';
import { readPastedHtml } from '../../../demo/src/desk/pasted-html.js';
import { writeDay } from '../../../src/game/days.js';
import { puzzleFor } from '../../../src/daily/schedule.js';
import { readSettings } from '../../../src/daily/settings.js';
import { formatPuzzle, formatRings } from '../../../src/engine/index.js';
import {
  createDesk,
  day,
  deskWithPasted,
  FRAME_PAGE,
  noon,
  plannedDesk,
  RELEASED,
  snippetOf,
  WORDS,
  wordsOf,
} from './support.js';

const TODAY = '2026-12-27';
const { plan: draft } = await plannedDesk();
const TAG = writeSnippet(draft, FRAME_PAGE);

/** What the daily makes of the desk's new snippet on these dates, in the form of the fixture's `played`. */
function playedFrom(desk, dates) {
  const { words, attributes } = readPastedHtml(snippetOf(desk)).embed;
  const schedule = readSettings(words, attributes);
  assert.deepEqual(schedule.problems, []);
  return dates.map((date) => {
    const { word, clue, fixed } = puzzleFor(schedule, day(date));
    return [date, word, clue, formatPuzzle(fixed.puzzle), formatRings(fixed.puzzle)].join(' | ');
  });
}

// `played` is what the script of release 1.0.0 showed on each day, misread lines included.
for (const name of ['tag', 'iframe', 'styledTag']) {
  const { html, draft: storedDraft, played } = RELEASED[name];
  const dates = played.map((line) => line.slice(0, 10));

  test(`the released ${name} keeps its days up to today as its players have them`, async () => {
    const desk = await deskWithPasted(html, TODAY);
    desk.change('Levels', (plan, now) => setWeekLevels(plan, [2, 2, 2, 2, 2, 2, 2], now));
    await desk.dealt;
    assert.deepEqual(playedFrom(desk, dates), played);
    assert.deepEqual(
      findDifferences(desk.plan, desk.clock.now).days.filter(({ isLive }) => isLive),
      [],
    );
  });

  test(`the Embed page's draft of the released ${name} opens as that snippet does`, () => {
    const fromDraft = openEmbedDraft(new URLSearchParams(storedDraft), noon(TODAY)).plan;
    const fromHtml = openSnippet(readPastedHtml(html), noon(TODAY)).plan;
    assert.deepEqual(fromDraft.days, fromHtml.days);
    // A draft does not know where its iframe was loaded from, and its English was not written into the snippet.
    assert.deepEqual(fromDraft.settings, {
      ...fromHtml.settings,
      lang: fromHtml.settings.lang ?? 'en',
      'frame-page': undefined,
    });
  });
}

test('a released tag keeps its empty name and its start, and loses no line', async () => {
  const desk = await deskWithPasted(RELEASED.tag.html, TODAY);
  assert.match(snippetOf(desk), /<music-grid-daily start="2026-12-14" levels="1 2 3 4 5 6 7">/);
  assert.throws(
    () => desk.change('Word', (plan, now) => setWord(plan, day('2026-12-28'), 'Beacon', now)),
    /locked/,
  );
  assert.deepEqual(wordsOf(desk.plan).slice(-3), ['01-03 LIGHTHOUSE', '01-04 SEAGULL', '02-14 SERENADE']);
  assert.match(desk.plan.waitingWords, /^Mom: Too few letters$/m);
  assert.ok(desk.problems.some((problem) => problem.includes('"Mom: Too few letters"')));

  // The old list would have gone round again from 5 January.
  const { days, stopsRepeating } = findDifferences(desk.plan, desk.clock.now);
  assert.ok(days.some(({ day, kind }) => writeDay(day) === '2027-01-06' && kind === 'removed'));
  assert.ok(stopsRepeating);
});

test('a released iframe keeps its settings and the site that it loads from, and a word that lost its turn waits', async () => {
  const desk = await deskWithPasted(RELEASED.iframe.html, TODAY);
  assert.deepEqual(JSON.parse(JSON.stringify(desk.plan.settings)), {
    name: 'hafen',
    start: '2026-12-21',
    'time-zone': 'Europe/Berlin',
    levels: '1 2 3 4 5 6 7',
    lang: 'de',

    'share-url': 'https://hafen.example/raetsel',
    mistakes: 'allow',
    muted: '',
    theme: 'dark',
    accent: '#ff6600',
    method: 'iframe',
    'frame-page': 'https://puzzles.example/embed.html',
  });
  assert.match(
    snippetOf(desk),
    /^<iframe src="https:\/\/puzzles\.example\/embed\.html#daily&.* referrerpolicy="no-referrer-when-downgrade"/,
  );
  assert.match(desk.plan.waitingWords, /^ICE CREAM: <b>Cold<\/b> & "sweet"$/m);
});

for (const method of ['tag', 'iframe']) {
  test(`a new ${method} shows no word, and comes back whole a week later`, async () => {
    const look = {
      heading: 'Q&A <"Grid">',
      'share-url': 'https://harbour.example/?p=1&q=2',
      accent: '#ff6600',
      controls: 'pad timer',
    };
    const html = writeSnippet(setSettings(draft, { ...look, method, muted: '' }), FRAME_PAGE);
    assert.deepEqual(
      [...WORDS.slice(1), 'Clue'].filter((word) => html.toUpperCase().includes(word.toUpperCase())),
      [],
    );
    assert.match(html, /lang="?en/);

    const sameDay = await deskWithPasted(html, '2027-01-04');
    assert.equal(snippetOf(sameDay), html);
    const later = await deskWithPasted(html, '2027-01-11');
    assert.ok(writeList(later.plan).startsWith(writeList(draft)));
    assert.deepEqual(
      [later.plan.days.size, later.problems, findDifferences(later.plan, later.clock.now).days],
      [8, [], []],
    );
  });
}

test("what the editor's site added to the tag stays, but for code", async () => {
  const html = TAG.replace('src="', 'src="/assets/').replace(
    ' name=',
    ' class="wide" onclick="go()" style="width: 20em; --music-grid-accent: #ff6600" name=',
  );
  const snippet = snippetOf(
    await deskWithPasted(`<html lang="fr"><h1>Puzzles</h1>${html}<p>More</p>`, '2027-01-04'),
  );
  assert.match(snippet, /^<script src="\/assets\/music-grid-daily.js">/);
  assert.match(snippet, / lang="en" class="wide" style="width: 20em; --music-grid-accent: #ff6600">/);
  assert.doesNotMatch(snippet, /onclick/);
});

test('a tag is read as mail programs and publishing systems leave it', async () => {
  const changes = [
    (html) => html.replace(/"([^"]*)"/g, '“$1”'),
    (html) => html.replaceAll('\n', '<br>\r\n'),
    (html) => html.replace(/<\/?span[^>]*>/g, '').replaceAll('  ', '\u00a0 '),
  ];
  for (const change of changes) assert.equal(snippetOf(await deskWithPasted(change(TAG), '2027-01-04')), TAG);
});

test('text that holds no whole daily is refused with its cause', () => {
  assert.throws(() => readPastedHtml('Harbour: Where the boats sleep'), /no daily in this text/);
  assert.throws(() => readPastedHtml(RELEASED.word.html), /no daily in this text/);
  assert.throws(() => readPastedHtml(RELEASED.iframe.html.slice(0, 300)), /no daily in this text/);
  assert.throws(() => readPastedHtml(TAG.slice(0, -200)), /end of the tag is missing/);
  assert.throws(() => readPastedHtml(TAG + RELEASED.iframe.html), /2 dailies/);
  assert.throws(
    () => readPastedHtml('<iframe src="javascript:go()#daily"></iframe>'),
    /not that of a web page/,
  );
  assert.throws(
    () =>
      openSnippet(readPastedHtml('<music-grid-daily start="1990-01-01"></music-grid-daily>'), noon(TODAY)),
    /4,000 days/,
  );
});

test('a damaged code is reported, and the other days open', async () => {
  const desk = await deskWithPasted(TAG.replace(/(2027-01-08 \w{20})\w/, '$1'), '2027-01-04');
  assert.equal(desk.plan.days.size, 5);
  assert.match(desk.problems.join(), /2027-01-08.*damaged/);
});

const FILE = readFileSync('test/fixtures/desk-file-1.json', 'utf8');

test('a saved file of version 1 opens whole', async () => {
  const desk = createDesk('2027-01-05');
  desk.open(openSavedFile(`\ufeff${FILE}`).plan);
  const { settings, extraAttributes, waitingWords, printed } = desk.plan;
  assert.deepEqual(wordsOf(desk.plan), ['01-04 HARBOUR', '01-05 ANCHOR', '01-06 BEACON', '02-14 SERENADE']);
  assert.deepEqual(
    [settings.name, settings.heading, extraAttributes.tag, waitingWords],
    ['harbour-times', 'Harbour Grid', { class: 'wide' }, 'Mom: Too few letters'],
  );
  assert.deepEqual([...printed.keys()], [day('2027-01-04')]);
  assert.deepEqual(
    findDifferences(desk.plan, desk.clock.now).days.map(({ kind }) => kind),
    ['word', 'added'],
  );
  assert.deepEqual(JSON.parse(writeSavedFile(readSavedFile(FILE))), JSON.parse(FILE));
  await desk.dealt;
  assert.ok(snippetOf(desk));
});

test('a file that was saved before the first copy opens with its days locked', () => {
  const { plan, mayBeUnpublished } = openSavedFile(writeSavedFile({ plan: draft, changedAt: 0 }));
  assert.deepEqual([mayBeUnpublished, openSavedFile(FILE).mayBeUnpublished], [true, undefined]);
  assert.equal(writeSnippet(plan, FRAME_PAGE), TAG);
  assert.throws(() => setWord(plan, day('2027-01-05'), 'Beacon', noon('2027-01-06')), /locked/);
});

test('a file that is cut short, damaged or of a later version is refused with its cause', () => {
  const changed = (change) => {
    const file = JSON.parse(FILE);
    change(file);
    return () => readSavedFile(JSON.stringify(file));
  };
  assert.throws(() => readSavedFile(FILE.slice(0, -50)), /not a whole file/);
  assert.throws(
    changed((file) => (file.version = 2)),
    /later version/,
  );
  assert.throws(
    changed((file) => (file.days[1].code = file.days[1].code.slice(1))),
    /damaged in the day 2027-01-05/,
  );
  assert.throws(
    changed((file) => (file.days[3].level = 9)),
    /damaged in the day 2027-02-14/,
  );
  assert.throws(
    changed((file) => (file.settings['time-zone'] = 'Nowhere')),
    /time zone/,
  );
  assert.throws(
    changed((file) => (file.settings['frame-page'] = 'javascript:go()')),
    /addresses/,
  );
  assert.throws(
    changed((file) => (file.extraAttributes.tag = { 'a><script': '' })),
    /attributes/,
  );
});
