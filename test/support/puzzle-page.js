// For whole-page tests of pages that hold a puzzle. `page` may be a frame.

/** What a player needs in sight to play a puzzle of a word. */
export const PLAYING_PARTS = ['clue', 'board', 'strip', 'pad'];

/** Looks at every frame. By default Puppeteer waits for a change to the document, and misses one in a shadow tree or a text node. */
export const appears = (page, selector) => page.waitForSelector(selector, { polling: 'raf' });

/** Skips the warm-up of a first visit to the daily, and waits for its board. */
export async function skipWarmUp(page) {
  await (
    await page.waitForSelector('music-grid-daily >>> [part~=daily-warm-up-skip]', { visible: true })
  ).click();
  await page.waitForSelector('music-grid-daily >>> [part~=given]', { visible: true });
}

/** Those of the element's `parts` that are not wholly inside the window. */
export async function offScreen(page, element, parts) {
  const outside = [];
  for (const name of parts) {
    const part = await page.waitForSelector(`${element} >>> [part~=${name}]`, { visible: true });
    const isInside = await part.evaluate((node) => {
      const { top, left, right, bottom } = node.getBoundingClientRect();
      return top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
    });
    if (!isInside) outside.push(name);
  }
  return outside;
}

/** Solves the page's first puzzle by its steps. */
export async function solveBySteps(page) {
  const grid = await appears(page, '>>> music-grid');
  await grid.evaluate(async (element) => {
    await element.updateComplete;
    for (let presses = 0; presses < 3 * 169 && !element.solved; presses++) {
      element.showStep();
      await element.updateComplete;
    }
  });
}
