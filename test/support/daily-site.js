// A browser for the whole-page tests of the daily. Every page has a strict content security policy, with Trusted Types.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { movesLeft, PHONE, prepareDaily, ready, tapMove, TAUGHT } from './daily.js';
import { startSite } from './site.js';

const MONDAY = '2026-12-07T12:00Z';
export const LIST = `<music-grid-daily start="2026-12-07" time-zone="Europe/Berlin">
  Violin: Four strings under the chin
  Encore: What the audience shouts
</music-grid-daily>`;

export let site;
export const pages = [];
before(async () => {
  site = await startSite();
});
after(() => site.close());
afterEach(async () => {
  const opened = pages.splice(0);
  for (const context of new Set(opened.map((page) => page.browserContext()))) await context.close();
  assert.deepEqual(
    opened.flatMap((page) => page.errors ?? []),
    [],
  );
});

/** `stored` is what the player's store holds, by the end of each key; by default the marks of earlier visits. */
export async function open({ markup = LIST, time = MONDAY, stored = TAUGHT, scheme, first, ...more } = {}) {
  const prepare = async (page) => {
    await prepareDaily(page, { markup, time, ...more });
    await page.evaluateOnNewDocument((entries) => {
      for (const [end, text] of Object.entries(entries)) localStorage[`music-grid-daily::${end}`] ??= text;
    }, stored);
    if (first) await page.evaluateOnNewDocument(first);
  };
  const page = await site.open('host/game?reader=secret', { viewport: PHONE, scheme, prepare });
  pages.push(page);
  await ready(page);
  return page;
}

export const solvedOn = (...dates) => ({
  ...TAUGHT,
  ...Object.fromEntries(dates.map((date) => [date, '[2,1,0,90,0,0,0,"VIOLIN","",1]'])),
});
export const shown = (page) => page.evaluate(() => [window.daily.date, window.grid?.word]);
export const waitForDate = (page, date) =>
  page.waitForSelector(`music-grid-daily >>> time[datetime="${date}"]`, { polling: 'raf' });
export const makeAMove = async (page) => tapMove(page, (await movesLeft(page))[0]);

export const allowClipboard = (page) =>
  page.browserContext().overridePermissions(site.origin, ['clipboard-read', 'clipboard-sanitized-write']);

export function counts(page) {
  return page.evaluate(() => {
    const { played, solved, streak, bestStreak } = window.daily.stats;
    return { played, solved, streak, bestStreak };
  });
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await ready(page);
  }
}
