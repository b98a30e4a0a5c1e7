import { expect, fixture } from '@open-wc/testing';
import { ALL_BUT_LAST, allParts, cell, click, mount, part, set } from '../support/element.js';

function watch(target) {
  const records = [];
  new MutationObserver((list) => records.push(...list)).observe(target, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  return records;
}

describe('the drawing', () => {
  it('has square cells and 44 px buttons, and does not overflow, from 4×4 to 13×13 on a phone', async () => {
    for (const attributes of [{ size: 4 }, {}, { symbols: 'CLARINET' }, { symbols: 'UNPROBLEMATIC' }]) {
      const grid = await mount({ ...attributes, 'hint-level': 'letters' });
      const { width } = allParts(grid, 'cell')[0].getBoundingClientRect();
      for (const each of allParts(grid, 'cell')) {
        const box = each.getBoundingClientRect();
        for (const side of [box.width, box.height]) expect(side).to.be.closeTo(width, 1);
      }
      const buttons = [...grid.shadowRoot.querySelectorAll('button')];
      for (const button of buttons.filter((each) => !each.closest('[hidden]'))) {
        expect(Math.min(button.offsetWidth, button.offsetHeight)).to.be.at.least(44);
      }
      expect(grid.scrollWidth).to.equal(310);
    }
  });

  it('fits a narrow flex or grid parent, and fills a width that it is given', async () => {
    for (const display of ['flex', 'grid', 'block']) {
      const { firstChild: grid } = await fixture(
        `<div style="display:${display};width:300px"><music-grid></music-grid></div>`,
      );
      await grid.updateComplete;
      expect(grid.offsetWidth).to.equal(300);
    }
    const wide = await mount();
    wide.style.width = '600px';
    expect(part(wide, 'frame').offsetWidth).to.equal(600);
  });

  it('does not jump when a message appears', async () => {
    const grid = await mount({ muted: '' });
    const layout = () => [grid.offsetHeight, grid.offsetWidth, part(grid, 'board').offsetWidth];
    const before = layout();
    for (const act of [
      () => grid.place(2, 2, 'M'),
      () => grid.showStep(),
      () => grid.showStep(),
      () => (grid.value = ALL_BUT_LAST),
      () => grid.place(4, 4, 'C'),
    ]) {
      act();
      await grid.updateComplete;
      expect(layout()).to.eql(before);
    }
  });

  it('fills exactly the box that it is given, with the pad beside the board in a wide one', async () => {
    for (const [style, height, isBeside] of [
      ['width: 320px; height: 480px', 480, false],
      ['width: 400px; aspect-ratio: 1 / 2', 800, false],
      ['width: 640px; height: 360px', 360, true],
    ]) {
      const grid = await mount({ word: 'Violin', clue: 'Four strings' });
      grid.style.cssText = style;
      const [frame, board, pad, controls] = ['frame', 'board', 'pad', 'controls'].map((name) =>
        part(grid, name).getBoundingClientRect(),
      );
      expect([grid.offsetHeight, frame.height, pad.left > board.right], style).to.eql([
        height,
        height,
        isBeside,
      ]);
      expect(Math.max(board.bottom, controls.bottom), style).to.be.at.most(frame.bottom);
    }
  });

  it('has its final size before its puzzle is made', async () => {
    const grid = await fixture(
      '<music-grid word="Harpsichord" level="7" size="12" clue="Plucked"></music-grid>',
    );
    const boxesOf = (element) =>
      ['frame', 'board', 'pad'].map((name) =>
        Object.values(part(element, name).getBoundingClientRect().toJSON()).map(Math.round),
      );
    const dealt = boxesOf(grid);
    const waiting = grid.cloneNode();
    grid.replaceWith(waiting);
    waiting.performUpdate();
    expect([part(waiting, 'board').ariaBusy, boxesOf(waiting)]).to.eql(['true', dealt]);
  });

  it('gives each symbol one colour on the board and the pad, and none at a tint of 0%', async () => {
    const grid = await mount();
    const faces = (name) => allParts(grid, name).map((each) => getComputedStyle(each).backgroundColor);
    expect(new Set(faces('given')).size).to.equal(4);
    expect(faces('key')).to.include.members(faces('given'));
    grid.style.cssText += '--music-grid-tint: 0%; --music-grid-cell-background: rgb(1, 2, 3)';
    expect([new Set(faces('given')).size, faces('empty')[0]]).to.eql([1, 'rgb(1, 2, 3)']);
  });

  it('outlines a cell where nothing fits, once it is selected', async () => {
    const grid = await mount();
    grid.place(3, 4, 'C');
    await grid.updateComplete;
    expect(part(grid, 'dead-end')).to.equal(undefined);
    await click(cell(grid, 4, 4));
    expect(part(grid, 'dead-end') === cell(grid, 4, 4)).to.equal(true);
  });

  it('touches only the cells that a move changes', async () => {
    const grid = await mount({ 'hint-level': 'letters' });
    const cells = allParts(grid, 'cell');
    const before = cells.map((each) => each.textContent);
    const records = watch(part(grid, 'board'));
    grid.place(4, 4, 'C');
    await grid.updateComplete;
    const touched = cells.filter((each) => records.some(({ target }) => each.contains(target)));
    const changed = cells.filter((each, index) => each.textContent !== before[index] || index === 24);
    expect(touched.map((each) => cells.indexOf(each))).to.eql(changed.map((each) => cells.indexOf(each)));
    expect(changed).to.have.length(9);
  });

  it('announces a refusal once, and again when it is repeated', async () => {
    const grid = await mount({ muted: '' });
    const records = watch(part(grid, 'status'));
    const announced = () => records.filter(({ addedNodes }) => addedNodes[0]?.textContent).length;
    grid.place(0, 0, 'M');
    await set(grid, { hintLevel: 'count' });
    await set(grid, { hintLevel: 'letters' });
    expect(announced()).to.equal(1);
    grid.place(0, 0, 'M');
    await grid.updateComplete;
    expect(announced()).to.equal(2);
  });

  it("follows the page's color-scheme, and takes a theme", async () => {
    const paper = (grid) => getComputedStyle(part(grid, 'frame')).backgroundColor;
    expect(paper(await mount())).to.equal('rgb(251, 248, 241)');
    expect(paper(await mount({}, '<p style="color-scheme:dark"><slot></slot></p>'))).to.equal(
      'rgb(24, 24, 29)',
    );
    const theme = `<style>div { --paper: #010203; --accent: #040506 } .t { --music-grid-background: var(--paper) }
      .t::part(given) { color: var(--accent) }</style><slot></slot>`;
    const themed = await mount({ class: 't' }, theme);
    expect([paper(themed), getComputedStyle(cell(themed, 0, 4)).color]).to.eql([
      'rgb(1, 2, 3)',
      'rgb(4, 5, 6)',
    ]);
  });
});
