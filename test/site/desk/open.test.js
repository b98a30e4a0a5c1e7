import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findDifferences } from '../../../demo/src/desk/plan/differences.js';
import { setSettings, setWord } from '../../../demo/src/desk/plan/edits.js';
import { openEmbedDraft, openSnippet } from '../../../demo/src/desk/plan/open.js';
import { writeList, writeSnippet } from '../../../demo/src/desk/plan/plan.js';
import { readPastedHtml } from '../../../demo/src/desk/pasted-html.js';
import { writeDay } from '../../../src/game/days.js';
import { puzzleFor } from '../../../src/daily/schedule.js';
import { readSettings } from '../../../src/daily/settings.js';
import { generate } from '../../../src/engine/index.js';
import {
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

test('a plain list opens with the puzzles that the daily now deals from it', async () => {
  const { words, attributes } = readPastedHtml(RELEASED.styledTag.html).embed;
  const desk = await deskWithPasted(RELEASED.styledTag.html, '2026-12-24');
  const { word, level, seed } = puzzleFor(readSettings(words, attributes), day('2026-12-24'));
  assert.equal(level, 4);
  assert.deepEqual(desk.plan.days.get(day('2026-12-24')).puzzle.cells, generate({ word, level, seed }).cells);
  assert.deepEqual(
    [desk.plan.settings.accent, desk.plan.settings.theme, desk.plan.extraAttributes],
    ['#ff6600', 'light', { tag: {} }],
  );
});

test('the accent of a snippet stays as it is, but for text, and that of an earlier snippet is found', () => {
  const html = writeSnippet(setSettings(draft, { accent: '#ff6600', theme: 'light' }), FRAME_PAGE);
  assert.match(
    html,
    /--music-grid-accent: #ff6600; --music-grid-accent-text: color-mix\(in srgb, #ff6600 \d\d%, black\)"/,
  );
  const earlier =
    'light-dark(color-mix(in srgb, #ff6600 63%, black), color-mix(in srgb, #ff6600 94%, white))';
  const { embed, extraAttributes } = readPastedHtml(
    TAG.replace(/style="[^"]*"/, `style="--music-grid-accent: ${earlier}"`),
  );
  assert.deepEqual([embed.accent, extraAttributes], ['#ff6600', { tag: {} }]);
});

for (const name of ['tag', 'iframe', 'styledTag']) {
  const { html, draft: storedDraft } = RELEASED[name];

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
  const now = noon(TODAY);
  const { plan, problems } = openSnippet(readPastedHtml(RELEASED.tag.html), now);
  assert.deepEqual(
    [plan.settings.name, plan.settings.start, plan.settings.levels],
    [undefined, '2026-12-14', '1 2 3 4 5 6 7'],
  );
  assert.throws(() => setWord(plan, day('2026-12-28'), 'Beacon', now), /locked/);
  assert.deepEqual(wordsOf(plan).slice(-3), ['01-03 LIGHTHOUSE', '01-04 SEAGULL', '02-14 SERENADE']);
  assert.match(plan.waitingWords, /^Mom: Too few letters$/m);
  assert.ok(problems.some((problem) => problem.includes('"Mom: Too few letters"')));

  // The old list would have gone round again from 5 January.
  const { days, stopsRepeating } = findDifferences(plan, now);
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
      [later.plan.days.size, later.reported, findDifferences(later.plan, later.clock.now).days],
      [8, [], []],
    );
  });
}

test("what the editor's site added to the tag stays, but for code", async () => {
  const html = TAG.replace('src="', 'src="/assets/').replace(
    ' name=',
    ' class="wide" onclick="go()" style="width: 20em; --music-grid-accent: teal" name=',
  );
  const snippet = snippetOf(
    await deskWithPasted(`<html lang="fr"><h1>Puzzles</h1>${html}<p>More</p>`, '2027-01-04'),
  );
  assert.match(snippet, /^<script src="\/assets\/music-grid-daily.js" defer>/);
  assert.match(
    snippet,
    / lang="en" class="wide" style="display:block;height:[^;]*; width: 20em; --music-grid-accent: teal" data-desk>/,
  );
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
  assert.match(desk.reported.join(), /2027-01-08.*damaged/);
});
