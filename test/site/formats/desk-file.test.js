import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { findDifferences, findStaleArtwork } from '../../../demo/src/desk/plan/differences.js';
import { setWord } from '../../../demo/src/desk/plan/edits.js';
import { openDeskFile } from '../../../demo/src/desk/plan/open.js';
import { plannedDates } from '../../../demo/src/desk/plan/plan.js';
import { readDeskFile, writeDeskFile } from '../../../demo/src/formats/desk-file/desk-file.js';
import { formatPuzzle, formatRings } from '../../../src/engine/index.js';
import { writeDay } from '../../../src/game/days.js';
import { createStorage, day, loadDesk, noon, paste, RELEASED, wordsOf } from '../desk/support.js';

const fixture = (name) => readFileSync(`test/fixtures/${name}.json`, 'utf8');
const FILE = fixture('desk-file-2');

function changed(change) {
  const file = JSON.parse(FILE);
  change(file);
  return JSON.stringify(file);
}

const boardsOf = (plan) =>
  plannedDates(plan).map((each) => {
    const { word, clue, level, difficulty, puzzle } = plan.days.get(each);
    return [writeDay(each), word, clue, level ?? difficulty, formatPuzzle(puzzle), formatRings(puzzle)].join(
      ' | ',
    );
  });

// `boards` is what release 1 showed for the stored plan.
for (const [name, { today, key, file, boards }] of Object.entries(JSON.parse(fixture('desk-plans-1')))) {
  test(`the stored plan ${name} of version 1 keeps its boards, and stores them from then on`, async () => {
    const desk = await loadDesk(today, createStorage([[key, JSON.stringify(file)]]));
    assert.deepEqual(boardsOf(desk.plan), boards);
    assert.deepEqual(boardsOf(readDeskFile(desk.storage.getItem(key)).plan), boards);
    assert.deepEqual([desk.plan.waitingWords, findStaleArtwork(desk.plan)], [file.waitingWords, []]);

    // The site still has what the plan was published as.
    const { settings, list } = file.published;
    const html = settings.levels
      ? `<music-grid-daily name="${settings.name}" start="${settings.start}" time-zone="Europe/London" lang="en">${list}</music-grid-daily>`
      : RELEASED.tag.html;
    assert.deepEqual(paste(desk, html).days, []);
    assert.deepEqual(
      findDifferences(desk.plan, noon(today)).days.filter(({ isLive }) => isLive),
      [],
    );
  });
}

test('a saved file of version 1 opens as its twin of version 2', async () => {
  const { plan, problems } = await openDeskFile(`\ufeff${fixture('desk-file-1')}`);
  assert.deepEqual(wordsOf(plan), ['01-04 HARBOUR', '01-05 ANCHOR', '01-06 BEACON', '02-14 SERENADE']);
  assert.deepEqual(
    [
      plan.settings.heading,
      plan.extraAttributes.tag,
      plan.waitingWords,
      [...plan.printed.keys()],
      findStaleArtwork(plan),
      problems,
    ],
    ['Harbour Grid', { class: 'wide' }, 'Mom: Too few letters', [day('2027-01-04')], [], []],
  );
  assert.deepEqual(plan, readDeskFile(FILE).plan);
  assert.deepEqual(JSON.parse(writeDeskFile(readDeskFile(FILE))), JSON.parse(FILE));
});

test('a file that was saved before the first copy opens with its days locked', async () => {
  const { plan, mayBeUnpublished } = await openDeskFile(changed((file) => delete file.published));
  assert.deepEqual([mayBeUnpublished, (await openDeskFile(FILE)).mayBeUnpublished], [true, undefined]);
  assert.throws(() => setWord(plan, day('2027-01-05'), 'Beacon', noon('2027-01-06')), /locked/);
});

test('a repeated date and an unknown zone are reported, and lose no word', () => {
  const { plan, problems } = readDeskFile(
    changed((file) => {
      file.days[2].date = file.days[1].date;
      file.settings['time-zone'] = 'Nowhere';
    }),
  );
  assert.deepEqual(wordsOf(plan), ['01-04 HARBOUR', '01-05 ANCHOR', '02-14 SERENADE']);
  assert.match(plan.waitingWords, /^Mom: Too few letters\nBEACON/);
  assert.match(problems.join(), /“Nowhere” is no time zone.*BEACON is on Tuesday 5 January 2027 too/);
});

test('a file that is cut short, damaged or of a later version is refused with its cause', () => {
  for (const [text, cause] of [
    [FILE.slice(0, -50), /not a whole file/],
    [changed((file) => (file.version = 3)), /later version/],
    [
      changed((file) => (file.settings['frame-page'] = 'javascript:go()')),
      /damaged at “settings.frame-page”/,
    ],
    [changed((file) => (file.extraAttributes.tag = { 'a><script': '' })), /damaged at “extraAttributes.tag/],
  ])
    assert.throws(() => readDeskFile(text), cause);
});
