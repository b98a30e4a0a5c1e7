// An editor comes back to her own browser, and pastes what her site has.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findDifferences, findStaleArtwork } from '../../../demo/src/desk/plan/differences.js';
import * as edits from '../../../demo/src/desk/plan/edits.js';
import { markPrinted } from '../../../demo/src/desk/plan/plan.js';
import { writeDay } from '../../../src/game/days.js';
import { createDesk, day, deskWithPasted, noon, paste, plannedDesk, publish, wordsOf } from './support.js';

const [TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY] = [5, 6, 7, 8, 9].map((date) =>
  day(`2027-01-0${date}`),
);
const change = (desk, edit, ...values) => desk.change('Change', (plan, now) => edit(plan, ...values, now));
const changesOf = ({ plan, clock }) =>
  findDifferences(plan, clock.now).days.map(({ day, kind }) => `${writeDay(day).slice(5)} ${kind}`);

test("a colleague's days and settings are taken over, and her own changes stay", async () => {
  const desk = await plannedDesk();
  const colleague = await deskWithPasted(await publish(desk), '2027-01-04');
  change(colleague, edits.setWord, TUESDAY, 'Candle');
  change(colleague, edits.addWords, [{ word: 'Sailor', clue: 'At sea' }]);
  change(colleague, edits.setClue, THURSDAY, 'Theirs');
  change(colleague, edits.setSettings, { heading: 'Harbour Grid' });
  const onSite = await publish(colleague);

  desk.record((plan) => markPrinted(plan, [TUESDAY]));
  change(desk, edits.setClue, THURSDAY, 'Hers');
  change(desk, edits.setClue, FRIDAY, 'Hers alone');
  change(desk, edits.addWords, [{ word: 'Beacon', clue: 'A fire' }]);
  change(desk, edits.setSettings, { theme: 'dark' });
  desk.clock.now = noon('2027-01-06');
  const news = paste(desk, onSite);

  assert.deepEqual([news.days, news.settings], [[TUESDAY, THURSDAY, SATURDAY + 1], ['heading']]);
  assert.deepEqual([changesOf(desk), findDifferences(desk.plan, 0).settings], [['01-08 clue'], ['theme']]);
  assert.equal(desk.plan.waitingWords, 'ANCHOR: Clue 2\nISLAND: Hers\nBEACON: A fire');
  assert.deepEqual([findStaleArtwork(desk.plan), desk.others, desk.lastChange], [[TUESDAY], [], undefined]);
  await desk.dealt;
});

test('HTML that was copied and never reached the site loses nothing', async () => {
  const desk = await plannedDesk();
  const onSite = await publish(desk);
  change(desk, edits.setClue, FRIDAY, 'Mended');
  change(desk, edits.addWords, [{ word: 'Beacon', clue: '' }]);
  await publish(desk);
  const reloaded = createDesk('2027-01-04', desk.storage);
  assert.equal(paste(reloaded, onSite).isSiteBehind, true);
  assert.deepEqual(changesOf(reloaded), ['01-08 clue', '01-10 added']);
});

test('her own tag changes nothing, even without its script or with a damaged code', async () => {
  const desk = await plannedDesk();
  change(desk, edits.setSettings, { 'script-folder': '/uploads/', accent: '#ff6600' });
  const html = await publish(desk);
  for (const pasted of [html, html.replace(/^.*\n/, ''), html.replace(/(2027-01-08 \w{20})\w/, '$1')]) {
    assert.deepEqual(paste(desk, pasted), {
      days: [],
      settings: [],
      hasWaitingWords: false,
      isSiteBehind: false,
    });
    assert.equal(await publish(desk), html);
  }
});

test('another daily of the same name is opened beside the plan', async () => {
  const desk = await plannedDesk();
  await publish(desk);
  const other = `<music-grid-daily name="${desk.plan.settings.name}" start="2027-03-01"></music-grid-daily>`;
  assert.deepEqual([paste(desk, other), desk.others.length], [undefined, 1]);
});

for (const method of ['tag', 'iframe']) {
  test(`a fresh browser learns from the ${method} which words had dates, and which artwork was saved`, async () => {
    const desk = await plannedDesk();
    change(desk, edits.setSettings, { method });
    change(desk, edits.moveDay, SATURDAY, FRIDAY, false);
    desk.record((plan) => markPrinted(plan, [TUESDAY, WEDNESDAY]));
    const fresh = await deskWithPasted(await publish(desk), '2027-01-01');
    change(fresh, edits.setClue, WEDNESDAY, 'Another');
    assert.deepEqual(findStaleArtwork(fresh.plan), [WEDNESDAY]);
    const moved = edits.setStart(fresh.plan, '2027-01-07', fresh.clock.now);
    assert.deepEqual(wordsOf(moved).slice(0, 3), ['01-07 HARBOUR', '01-08 LANTERN', '01-09 ANCHOR']);
  });
}

test('a fresh browser learns which artwork is out of date', async () => {
  const desk = await plannedDesk();
  desk.record((plan) => markPrinted(plan, [TUESDAY, WEDNESDAY]));
  change(desk, edits.setSettings, { heading: 'Harbour Grid' });
  const fresh = await deskWithPasted(await publish(desk), '2027-01-01');
  assert.deepEqual(findStaleArtwork(fresh.plan), [TUESDAY, WEDNESDAY]);
  assert.deepEqual(findStaleArtwork(markPrinted(fresh.plan, [TUESDAY])), [WEDNESDAY]);
});

test('a Valentine in a snippet without notes stays on 14 February when the launch moves', async () => {
  const desk = await plannedDesk();
  change(desk, edits.moveDay, SATURDAY, day('2027-02-14'), false);
  const fresh = await deskWithPasted((await publish(desk)).replace(/ data-desk="[^"]+"/, ''), '2027-01-01');
  const moved = edits.setStart(fresh.plan, '2027-01-11', fresh.clock.now);
  assert.deepEqual(wordsOf(moved).slice(-2), ['01-15 COMPASS', '02-14 LANTERN']);
});
