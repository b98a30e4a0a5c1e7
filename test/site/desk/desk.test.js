import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addWords, removeDay, setClue, setSettings, setStart } from '../../../demo/src/desk/plan/edits.js';
import { openSnippet } from '../../../demo/src/desk/plan/open.js';
import { markPublished, writeSnippet } from '../../../demo/src/desk/plan/plan.js';
import { KEY_PREFIX } from '../../../demo/src/desk/plan/plan-store.js';
import { readPastedHtml } from '../../../demo/src/desk/pasted-html.js';
import {
  createDesk,
  createStorage,
  day,
  FRAME_PAGE,
  plannedDesk,
  publishedDesk,
  RELEASED,
  snippetOf,
  wordsOf,
} from './support.js';

const FRIDAY = day('2027-01-08');
const add = (word) => (plan, now) => addWords(plan, [{ word, clue: '' }], now);
const type = (waitingWords) => (plan) => ({ ...plan, waitingWords });
const paste = (desk, html) => desk.open(openSnippet(readPastedHtml(html), desk.clock.now).plan);

test('a page that is closed while boards are dealt comes back with the same boards', async () => {
  const first = createDesk('2027-01-04');
  first.change('Add', add('Harbour'));
  assert.equal(snippetOf(first), undefined);
  const copy = createStorage();
  for (const [key, text] of first.storage.items) copy.setItem(key, text);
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
  desk.undo();
  assert.deepEqual([desk.plan.settings.name, wordsOf(desk.plan)], ['harbour', ['01-04 HARBOUR']]);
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

test('pasting the daily that this browser published finds its plan, unless that has changed since', async () => {
  const desk = await publishedDesk();
  const html = snippetOf(desk);
  desk.change('Type', type('Sailor: for later'));
  desk.clock.now += 10 * 86_400_000;
  desk.refresh();
  await desk.dealt;
  paste(desk, html);
  assert.deepEqual([desk.plan.waitingWords, desk.others.length], ['Sailor: for later', 0]);

  desk.change('Add', add('Beacon'));
  paste(desk, html);
  assert.deepEqual([desk.plan.days.size, desk.others.map(({ plan }) => plan.days.size)], [11, [12]]);
  await desk.dealt;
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

test('a stored plan that is damaged or of a later version is never written over', async () => {
  const desk = await plannedDesk();
  const [key] = desk.storage.items.keys();
  const stored = [
    [key, '{"format":"music-grid-desk","version":2}'],
    [`${KEY_PREFIX}damaged`, '{"version":1,'],
  ];
  for (const [each, text] of stored) desk.storage.setItem(each, text);
  desk.change('Type', type('Sailor'));
  assert.equal(desk.storeFailure, 'later-version');
  createDesk('2027-01-04', desk.storage).change('Type', type('Beacon'));
  assert.deepEqual([...desk.storage.items].slice(0, 2), stored);
});
