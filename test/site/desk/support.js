import { readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';
import { Desk } from '../../../demo/src/desk/plan/desk.js';
import { addWords } from '../../../demo/src/desk/plan/edits.js';
import { openSnippet } from '../../../demo/src/desk/plan/open.js';
import { markPublished, plannedDates, writeSnippet } from '../../../demo/src/desk/plan/plan.js';
import { PlanStore } from '../../../demo/src/desk/plan/plan-store.js';
import { readPastedHtml } from '../../../demo/src/desk/pasted-html.js';
import { readDay, writeDay } from '../../../src/game/days.js';
import { Store } from '../../../src/session/store.js';

// Where a daily has no zone of its own, the machine's counts.
process.env.TZ = 'UTC';
// Reading pasted HTML is the one step that needs a parser.
const { DOMParser, Node } = new JSDOM().window;
Object.assign(globalThis, { DOMParser, Node });

export const RELEASED = JSON.parse(readFileSync('test/fixtures/released-snippets.json'));
export const FRAME_PAGE = 'https://desk.example/embed.html';
export const WORDS = ['Harbour', 'Anchor', 'Seagull', 'Island', 'Compass', 'Lantern'];

export const day = readDay;
export const noon = (date) => Date.parse(`${date}T12:00Z`);

/** Storage that refuses to write while `isFull` is set. */
export function createStorage(entries) {
  const items = new Map(entries);
  return {
    items,
    isFull: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (this.isFull) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
}

let idCount = 0;

/** A desk in London. Its clock is `desk.clock.now`, which a test may move. */
export function createDesk(date, storage = createStorage(), plans = new PlanStore(new Store(() => storage))) {
  const clock = { now: noon(date) };
  const desk = new Desk({
    plans,
    now: () => clock.now++,
    randomId: () => `id${++idCount}`,
    timeZone: 'Europe/London',
    onProgress() {},
  });
  return Object.assign(desk, { clock, storage, plans });
}

/** A desk as its page starts it, with the stored plans of earlier versions upgraded. */
export async function loadDesk(date, storage) {
  const plans = new PlanStore(new Store(() => storage));
  await plans.upgrade();
  return createDesk(date, storage, plans);
}

let plannedItems;

/** A desk that has planned `WORDS` from Monday 4 January 2027. Their boards are dealt once for all tests of a file. */
export async function plannedDesk() {
  if (!plannedItems) {
    const desk = createDesk('2027-01-04');
    const words = WORDS.map((word, index) => ({ word, clue: `Clue ${index + 1}` }));
    desk.change('Add words', (plan, now) => addWords(plan, words, now));
    await desk.dealt;
    plannedItems = desk.storage.items;
  }
  return createDesk('2027-01-04', createStorage(plannedItems));
}

export async function publishedDesk() {
  const desk = await plannedDesk();
  desk.record((plan) => markPublished(plan));
  return desk;
}

/** Opens pasted HTML in a browser that has never seen it. */
export async function deskWithPasted(html, date) {
  const desk = createDesk(date);
  const { plan, problems } = openSnippet(readPastedHtml(html), desk.clock.now);
  desk.openPublished(plan);
  await desk.dealt;
  return Object.assign(desk, { reported: problems });
}

/** Pastes HTML into a desk, and returns what its plan took over. */
export const paste = (desk, html) =>
  desk.openPublished(openSnippet(readPastedHtml(html), desk.clock.now).plan);

/** Copies the HTML. */
export async function publish(desk) {
  await desk.dealt;
  desk.record((plan) => markPublished(plan, FRAME_PAGE));
  return snippetOf(desk);
}

export const snippetOf = (desk) => writeSnippet(desk.plan, FRAME_PAGE);

/** Each day as `MM-DD WORD`. */
export const wordsOf = (plan) =>
  plannedDates(plan).map((each) => `${writeDay(each).slice(5)} ${plan.days.get(each).word}`);
