import { expect } from '@open-wc/testing';
import { allParts, mount, part } from '../support/element.js';

/** WCAG 1.4.12, as a reader's own style sheet applies it. */
const WIDE_SPACING =
  '* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }';

const boxOf = (node) => node.getBoundingClientRect();
function textBoxOf(element) {
  const range = document.createRange();
  range.selectNodeContents(element);
  return boxOf(range);
}

/** The labels of the cells that a small symbol sticks out of. */
function cellsThatSpill(grid) {
  const spills = (each) => {
    const { left, right, top, bottom } = boxOf(each);
    return [...each.querySelectorAll('b')]
      .map(boxOf)
      .some(
        (box) =>
          box.width > 0 && (box.left < left || box.right > right || box.top < top || box.bottom > bottom),
      );
  };
  return allParts(grid, 'cell')
    .filter(spills)
    .map(({ ariaLabel }) => ariaLabel);
}

describe('what a cell holds', () => {
  for (const attributes of [
    { word: 'UNCOPYRIGHTED', size: '13' },
    { word: 'Harpsichord', size: '9' },
  ]) {
    it(`stays inside it, and takes no neighbour's tap, on a ${attributes.size}×${attributes.size} full of notes`, async () => {
      const grid = await mount(attributes);
      grid.fillNotes();
      await grid.updateComplete;
      grid.scrollIntoView();
      const missed = allParts(grid, 'cell').filter((each) => {
        const { x, y, width, height } = boxOf(each);
        return grid.shadowRoot.elementFromPoint(x + width / 2, y + height / 2) !== each;
      });
      expect([missed.length, cellsThatSpill(grid)]).to.eql([0, []]);
    });
  }

  it("has each note in the same place in every cell, clear of the ring's number", async () => {
    const grid = await mount({ word: 'Harpsichord', size: '9' });
    grid.fillNotes();
    await grid.updateComplete;
    const places = new Map();
    for (const each of allParts(grid, 'cell').filter((other) => other.querySelector('.many'))) {
      for (const note of each.querySelectorAll('b')) {
        const [left, top] = ['left', 'top'].map((side) => boxOf(note)[side] - boxOf(each)[side]);
        if (!places.has(note.textContent)) places.set(note.textContent, left + 100 * top);
        expect(left + 100 * top).to.be.closeTo(places.get(note.textContent), 4);
        if (each.dataset.ring)
          expect(top).to.be.at.least(parseFloat(getComputedStyle(each, '::after').height));
      }
    }
    expect(new Set(places.values()).size).to.equal(9);
  });

  it('is not cut off by wider text spacing', async () => {
    const grid = await mount({ symbols: 'MELODIC', 'hint-level': 'letters' });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(WIDE_SPACING);
    grid.shadowRoot.adoptedStyleSheets = [...grid.shadowRoot.adoptedStyleSheets, sheet];
    expect(part(grid, 'candidates').querySelector('b').offsetWidth).to.be.above(0);
    expect(cellsThatSpill(grid)).to.eql([]);
  });

  it("is not covered by its ring's number, even one of two digits", async () => {
    const grid = await mount({ word: 'Harpsichord', size: '9' });
    grid.reveal();
    await grid.updateComplete;
    const ring = grid.shadowRoot.querySelector('[part~=ring][data-ring="11"]');
    const numberBottom = boxOf(ring).top + parseFloat(getComputedStyle(ring, '::after').height);
    // A capital is about 0.72 em high, and stands in the middle of its line.
    const { top, height } = textBoxOf(ring);
    const letterTop = top + height / 2 - 0.4 * parseFloat(getComputedStyle(ring).fontSize);
    expect(numberBottom).to.be.at.most(letterTop);
  });
});
