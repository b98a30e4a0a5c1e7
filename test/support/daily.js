// Drives <music-grid-daily> on a page of its own, with a clock that the test sets.
import { parsePuzzle, solve } from '../../src/engine/index.js';

const STRICT_POLICY =
  "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
const EVENTS = ['config-error', 'day-change', 'shared', 'started', 'solved', 'revealed', 'word-found'];
/** What a player has stored, by the end of each key, who needs no warm-up and no lesson. */
export const TAUGHT = { visited: '1', lessons: 'last-place pair pointing what-if' };
export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };

/** Serves `markup` under a strict policy, at any address under /host/. `page.markup` may be changed before a reload. */
export async function prepareDaily(
  page,
  { markup = '<music-grid-daily></music-grid-daily>', time, lang = 'en', scripts = [] },
) {
  page.markup = markup;
  const tags = ['music-grid-daily.js', ...scripts].map((file) => `<script src="/dist/${file}"></script>`);
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    if (!request.isNavigationRequest()) return request.continue();
    const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><title>Host</title>`;
    return request.respond({
      contentType: 'text/html',
      headers: { 'Content-Security-Policy': STRICT_POLICY },
      body: `<!doctype html><html lang="${lang}">${head}${tags.join('')}<main aria-label="Game">${page.markup}<h1>Host</h1></main>`,
    });
  });
  await page.emulateTimezone('UTC');
  await page.evaluateOnNewDocument((names) => {
    window.log = [];
    for (const name of names) addEventListener(name, ({ detail }) => window.log.push([name, detail]));
    addEventListener('securitypolicyviolation', (event) => reportError(new Error(event.violatedDirective)));
    Object.defineProperties(window, {
      daily: { get: () => document.querySelector('music-grid-daily') },
      grid: { get: () => window.daily.shadowRoot.querySelector('music-grid') },
    });
  }, EVENTS);
  await setClock(page, time);
}

/** Stops the page's clock at a moment, through reloads too. */
export async function setClock(page, time) {
  const set = (now) => void (Date.now = () => now);
  await page.evaluateOnNewDocument(set, Date.parse(time));
  await page.evaluate(set, Date.parse(time));
}

export const ready = (page) =>
  page.evaluate(async () => {
    while (!(await window.daily.updateComplete));
  });
export const find = (page, part) => page.$(`music-grid-daily >>> [part~="${part}"]`);
/** `visible` makes Puppeteer look each frame. Without it, a change inside a shadow root goes unnoticed. */
export const waitForMatch = (page, selector) =>
  page.waitForSelector(`music-grid-daily >>> ${selector}`, { visible: true });
export const waitFor = (page, part) => waitForMatch(page, `[part~="${part}"]`);
export const events = (page, name) =>
  page.evaluate(
    (wanted) => window.log.filter(([logged]) => logged === wanted).map(([, detail]) => detail),
    name,
  );

export async function textOf(page, part) {
  return (await waitFor(page, part)).evaluate((element) => element.textContent.replace(/\s+/g, ' ').trim());
}

export async function click(page, part) {
  await (await waitFor(page, part)).click();
  await ready(page);
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** What a screen reader would call the element that has the focus. */
export function focusedName(page) {
  return page.evaluate(() => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    const label = element.getRootNode().getElementById(element.getAttribute('aria-labelledby'));
    return (element.ariaLabel ?? (label ?? element).textContent).trim();
  });
}

/** The moves that are left, each `{ row, column, symbol }`. */
export async function movesLeft(page) {
  const { value, symbols } = await page.evaluate(() => ({ value: window.grid.value, ...window.grid.puzzle }));
  const board = parsePuzzle(value, { symbols });
  const { size, cells, symbols: letters } = solve(board);
  return cells.flatMap((symbol, cell) =>
    board.cells[cell] === symbol
      ? []
      : [{ row: Math.floor(cell / size), column: cell % size, symbol: letters[symbol] }],
  );
}

/** A tap on the cell, and one on the pad. */
export async function tapMove(page, { row, column, symbol }) {
  const targets = [
    page.evaluateHandle(
      (r, c) => window.grid.shadowRoot.querySelectorAll('[part~=row]')[r].querySelectorAll('[part~=cell]')[c],
      row,
      column,
    ),
    page.evaluateHandle(
      (s) =>
        [...window.grid.shadowRoot.querySelectorAll('[part~=key]')].find(
          (key) => key.textContent.trim() === s,
        ),
      symbol,
    ),
  ];
  for (const target of await Promise.all(targets)) await target.tap();
}

/** Plays all but the last move by the grid's methods, which is quick, and the last by touch. */
export async function solveBoard(page) {
  const [last, ...others] = await movesLeft(page);
  await page.evaluate(
    (moves) => moves.forEach(({ row, column, symbol }) => window.grid.place(row, column, symbol)),
    others,
  );
  await ready(page);
  await tapMove(page, last);
}

/** Solves the board, and waits for the finish under it. */
export async function finish(page) {
  await solveBoard(page);
  await waitFor(page, 'daily-finish');
}

/** Opens the menu, and presses one of its buttons, such as `stats`. */
export async function choose(page, item) {
  await click(page, 'daily-open-menu');
  await click(page, `daily-open-${item}`);
}
