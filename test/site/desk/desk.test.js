import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addWords, removeDay, setClue, setSettings, setStart } from '../../../demo/src/desk/plan/edits.js';
import { listZones } from '../../../demo/src/desk/plan/zones.js';
import { Desk } from '../../../demo/src/desk/plan/desk.js';
import { markPublished, writeSnippet } from '../../../demo/src/desk/plan/plan.js';
import { KEY_PREFIX } from '../../../demo/src/desk/plan/plan-store.js';
import {
  createDesk,
  createStorage,
  day,
  FRAME_PAGE,
  plannedDesk,
  publishedDesk,
  paste,
  RELEASED,
  snippetOf,
  wordsOf,
} from './support.js';

const FRIDAY = day('2027-01-08');
const add = (word) => (plan, now) => addWords(plan, [{ word, clue: '' }], now);
const type = (waitingWords) => (plan) => ({ ...plan, waitingWords });

test('a page that is closed while boards are dealt comes back with the same boards', async () => {
  const first = createDesk('2027-01-04');
  first.change('Add', add('Harbour'));
  assert.equal(snippetOf(first), undefined);
  const copy = createStorage(first.storage.items);
  const second = createDesk('2027-01-04', copy);
  await Promise.all([first.dealt, second.dealt]);
  assert.match(snippetOf(first), /2027-01-04 Z/);
  assert.equal(snippetOf(second), snippetOf(first));
});

test('undo takes back each change, and a run of typing as one', async () => {
  const desk = await plannedDesk();
  const before = snippetOf(desk);
  desk.change('Remove', (plan, now) => removeDay(plan, FRIDAY, now));
  for (const text of ['S', 'Sa']) desk.change('Type', type(text), true);
  desk.undo();
  assert.deepEqual([desk.plan.waitingWords, desk.lastChange], ['', 'Remove']);
  desk.undo();
  assert.equal(snippetOf(desk), before);
});

test('undo does not take back that a daily was published, nor its name', async () => {
  const desk = await plannedDesk();
  desk.change('Name', (plan) => setSettings(plan, { name: 'harbour' }));
  desk.record((plan) => markPublished(plan));
  desk.undo();
  assert.equal(desk.plan.settings.name, 'harbour');
});

test('undo stops short of moving the first day that was published', async () => {
  const desk = createDesk('2027-01-04');
  desk.change('Start', (plan, now) => setStart(plan, '2027-01-02', now));
  desk.change('Type', type('Sailor'));
  desk.record((plan) => markPublished(plan));
  desk.undo();
  desk.undo();
  assert.deepEqual(
    [desk.plan.settings.start, desk.plan.waitingWords, desk.lastChange],
    ['2027-01-02', '', undefined],
  );
  await desk.dealt;
});

test('a new daily takes the zone of the browser under its present name, or UTC if that is unknown', () => {
  const zoneFor = (timeZone) =>
    new Desk({ plans: createDesk('2027-01-04').plans, now: () => 0, randomId: () => 'a', timeZone }).plan
      .settings['time-zone'];
  const zones = ['Etc/Unknown', undefined, 'Asia/Calcutta', 'Europe/Kiev'].map(zoneFor);
  assert.deepEqual(zones, ['UTC', 'UTC', 'Asia/Kolkata', 'Europe/Kyiv']);
  assert.deepEqual(
    zones.filter((zone) => !listZones().includes(zone)),
    [],
  );
});

test('a published iframe keeps its address at the desk of another site, and is found when it is pasted', async () => {
  const desk = await plannedDesk();
  desk.change('Method', (plan) => setSettings(plan, { method: 'iframe' }));
  desk.change('Type', type('Sailor'));
  desk.record((plan) => markPublished(plan, FRAME_PAGE));
  const html = snippetOf(desk);
  desk.undo();
  assert.equal(writeSnippet(desk.plan, 'https://other.example/embed.html'), html);
  paste(desk, html);
  assert.deepEqual(desk.others, []);
});

test('a daily that was only tried can start anew with its days, under another name', async () => {
  const desk = await publishedDesk();
  const { name } = desk.plan.settings;
  desk.clock.now += 2 * 86_400_000;
  const launchLater = () => desk.change('Start', (plan, now) => setStart(plan, '2027-02-01', now));
  assert.throws(launchLater, /first day must stay/);
  desk.startCopy();
  launchLater();
  assert.notEqual(desk.plan.settings.name, name);
  assert.deepEqual([wordsOf(desk.plan)[0], desk.others[0].plan.settings.name], ['02-01 HARBOUR', name]);
});

test('a second daily gets another name, and opening one replaces no other', async () => {
  const desk = await publishedDesk();
  const first = snippetOf(desk);
  const { name } = desk.plan.settings;
  desk.startNew();
  assert.notEqual(desk.plan.settings.name, name);
  paste(desk, RELEASED.styledTag.html);
  await desk.dealt;

  const later = createDesk('2027-01-04', desk.storage);
  assert.deepEqual([later.plan.settings.name, later.others.length], ['port', 2]);
  later.openOther(later.others.at(-1).id);
  assert.equal(snippetOf(later), first);
});

test("two tabs keep each other's changes", async () => {
  const first = await plannedDesk();
  const second = createDesk('2027-01-04', first.storage);
  first.change('Add', add('Beacon'));
  second.change('Clue', (plan, now) => setClue(plan, FRIDAY, 'From the second tab', now));
  await Promise.all([first.dealt, second.dealt]);
  const { plan } = createDesk('2027-01-04', first.storage);
  assert.deepEqual(
    [wordsOf(plan).at(-1), plan.days.get(FRIDAY).clue],
    ['01-10 BEACON', 'From the second tab'],
  );
});

test('a tab whose save failed keeps its work, and what another tab has stored since', async () => {
  const first = await plannedDesk();
  const second = createDesk('2027-01-04', first.storage);
  first.storage.isFull = true;
  first.change('Add', add('Beacon'));
  first.change('Clue', (plan, now) => setClue(plan, FRIDAY - 1, 'From the first tab', now));
  await first.dealt;
  first.storage.isFull = false;
  for (const waitingWords of ['Sai', 'Sailor', '']) {
    second.change('Type', (plan) => ({ ...plan, waitingWords }));
    first.refresh();
  }
  second.change('Add', add('Sailor'));
  second.change('Clue', (plan, now) => setClue(plan, FRIDAY, 'From the second tab', now));
  await second.dealt;
  first.change('Heading', (plan) => setSettings(plan, { heading: 'Harbour Grid' }));

  const { plan } = createDesk('2027-01-04', first.storage);
  assert.deepEqual(
    [
      plan.days.get(FRIDAY - 1).clue,
      plan.days.get(FRIDAY).clue,
      wordsOf(plan).at(-1),
      plan.waitingWords,
      plan.settings.heading,
    ],
    ['From the first tab', 'From the second tab', '01-10 SAILOR', 'BEACON', 'Harbour Grid'],
  );
});

test('one damaged code in the stored plan costs at most its day, and is reported', async () => {
  for (const [desk, days, outcome] of [
    [await plannedDesk(), 5, /^Friday 8 January 2027 is damaged. Give it its word again/],
    [await publishedDesk(), 6, /It has its published word, COMPASS/],
  ]) {
    const [[key, text]] = desk.storage.items;
    desk.storage.setItem(key, text.replace(/("2027-01-08","code":"\w{20})\w/, '$1'));
    const later = createDesk('2027-01-04', desk.storage);
    assert.equal(later.plan.days.size, days);
    assert.match(later.problems.join(), outcome);
  }
});

test('a full store is reported and loses nothing, and the plan is stored once there is room', async () => {
  const desk = await plannedDesk();
  desk.storage.isFull = true;
  desk.change('Type', type('Sailor'));
  desk.refresh();
  assert.deepEqual([desk.storeFailure, desk.plan.waitingWords], ['full', 'Sailor']);
  desk.storage.isFull = false;
  desk.change('Type', type('Sailor: At sea'));
  assert.deepEqual(
    [desk.storeFailure, createDesk('2027-01-04', desk.storage).plan.waitingWords],
    [undefined, 'Sailor: At sea'],
  );
});

test('a stored plan that is damaged or of a later version is named, and never written over', async () => {
  const desk = await plannedDesk();
  const [key] = desk.storage.items.keys();
  const stored = [
    [key, '{"format":"music-grid-desk","version":3}'],
    [`${KEY_PREFIX}damaged`, '{"version":1,'],
  ];
  for (const [each, text] of stored) desk.storage.setItem(each, text);
  desk.change('Type', type('Sailor'));
  assert.equal(desk.storeFailure, 'later-version');
  createDesk('2027-01-04', desk.storage).change('Type', type('Beacon'));
  assert.deepEqual([...desk.storage.items].slice(0, 2), stored);
  assert.match(
    createDesk('2027-01-04', desk.storage)
      .plans.unreadable()
      .map(({ reason }) => reason)
      .join(),
    /later version.*not a whole file/,
  );
});
