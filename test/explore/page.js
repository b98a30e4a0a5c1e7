// For the tests of the explorer's page.

export const textOf = (page, selector) =>
  page.$eval(selector, (node) => node.textContent.replace(/\s+/g, ' ').trim());
export const chooseSize = (page, size) => page.click(`[data-size="${size}"] input`);
export const sizesThatAre = (page, state) =>
  page.$$eval(`.strip .${state}`, (tiles) => tiles.map((tile) => Number(tile.dataset.size)));

export const focusedId = (page) => page.evaluate(() => document.activeElement.id);
export function waitForText(page, selector, pattern) {
  const matches = (where, source) => new RegExp(source).test(document.querySelector(where)?.textContent);
  return page.waitForFunction(matches, { polling: 50 }, selector, pattern.source);
}

/** Reads a board back from where its symbols are drawn. */
export function drawnGrid(page, selector, size) {
  return page.$eval(
    `${selector} svg`,
    (svg, size) => {
      const grid = Array.from({ length: size }, () => Array(size).fill(-1));
      const index = (glyph, axis) =>
        Math.floor((glyph.getAttribute(axis) * size) / svg.viewBox.baseVal.width);
      for (const glyph of svg.querySelectorAll('tspan')) {
        grid[index(glyph, 'y')][index(glyph, 'x')] = Number(glyph.closest('g').dataset.symbol);
      }
      return grid;
    },
    size,
  );
}
