// What a host may do to any native control.
import { expect, fixture, waitUntil } from '@open-wc/testing';
import { CALENDAR, cell, click, forEachMove, hostPage, part, press } from '../support/element.js';

const SCRIPT = '<script src="music-grid.js"></script>';
const until = (check) => waitUntil(check, `${check}`, { timeout: 30_000 });

/** Waits for the frame's next page, and for its puzzle. */
async function afterLoad(frame, navigate) {
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve, { once: true }));
  await navigate(frame.contentWindow);
  await loaded;
  const grid = frame.contentDocument.querySelector('music-grid');
  await grid?.updateComplete;
  return grid;
}

for (const [name, script] of [
  ['the one file', SCRIPT],
  ['the modules', '<script type="module" src="/test/fixtures/module-app.js"></script>'],
]) {
  describe(`a subclass of the element in ${name}`, () => {
    it("gets its own attribute, redraws, and overrides Lit's callbacks", async () => {
      const { customElements, document, errors } = await hostPage(script);
      const seen = [];
      class Titled extends customElements.get('music-grid') {
        static properties = { heading: {} };
        attributeChangedCallback(attribute, old, value) {
          super.attributeChangedCallback(attribute, old, value);
          seen.push(`${attribute}=${value}`);
        }
        updated(changed) {
          if (changed.get('hintLevel')) seen.push(`was ${changed.get('hintLevel')}`);
        }
        render() {
          return [this.heading, this.value.slice(0, 5), super.render()];
        }
      }
      customElements.define('titled-grid', Titled);
      document.body.innerHTML = '<titled-grid heading="One"></titled-grid>';
      const grid = document.body.firstChild;
      await grid.updateComplete;
      grid.setAttribute('heading', 'Two');
      grid.hintLevel = 1;
      await click(cell(grid, 0, 0));
      await press('i');
      expect(grid.shadowRoot.textContent).to.match(/^TwoI\.\.\.M/);
      expect(seen).to.eql(['heading=One', 'heading=Two', 'hint-level=1', 'was none']);
      expect(cell(grid, 0, 0).offsetWidth).to.be.above(40);
      expect([...errors]).to.eql([]);
    });
  });
}

describe('a React app drawn on the server', () => {
  it('keeps its attributes, names a form by id and hears solved', async () => {
    const { document, errors } = await hostPage(
      '<div id="app"></div><script type="module" src="/test/fixtures/hydrated-app.js"></script>',
    );
    await until(() => 'hydrated' in document.body.dataset);
    const [form, button, output, grid] = document.querySelector('#app').children;
    await click(button);
    await until(() => grid.form === form);
    await forEachMove((...move) => grid.place(...move));
    await until(() => output.textContent === '21');
    expect([grid.hintLevel, ...errors]).to.eql(['count']);
  });
});

describe('a page', () => {
  it('has its board back after a form is sent and the player goes Back', async () => {
    const { grid, frameElement } = await hostPage(
      `${SCRIPT}<form action="/host/page"><input type="hidden" name="html" value="Thanks">
      <music-grid name="answer"></music-grid><button>Send</button></form>`,
    );
    await click(cell(grid, 0, 0));
    await press('i', 'ArrowRight', ' ', 'u');
    await afterLoad(frameElement, () => click(grid.form.querySelector('button')));
    const again = await afterLoad(frameElement, ({ history }) => history.back());
    await until(() => again.value[0] === 'I');
    await again.updateComplete;
    expect([again === grid, cell(again, 0, 1).textContent]).to.eql([false, 'U']);
    again.undo();
    again.undo();
    expect(again.value).to.equal(CALENDAR);
  });

  it('has the game that New replaced after a reload and an undo', async () => {
    localStorage.clear();
    const { grid, frameElement } = await hostPage(
      `${SCRIPT}<music-grid seed="daily" persist controls="new undo step"></music-grid>`,
    );
    for (let presses = 0; presses < 3; presses++) await click(part(grid, 'step'));
    await grid.updateComplete;
    const played = grid.value;
    await click(part(grid, 'new'));
    await grid.updateComplete;
    const dealt = grid.value;
    const again = await afterLoad(frameElement, ({ location }) => location.reload());
    expect(again.value).to.equal(dealt).and.not.equal(played);
    await click(part(again, 'undo'));
    expect(again.value).to.equal(played);
  });

  it('focuses the board that has autofocus', async () => {
    const { grid } = await hostPage(`${SCRIPT}<music-grid autofocus></music-grid>`);
    expect(grid.shadowRoot.activeElement === cell(grid, 0, 0)).to.equal(true);
  });

  for (const [name, wasDrawn] of [
    ['moves the element into a frame and back', true],
    ['appends a new element to a frame', false],
  ]) {
    it(name, async () => {
      const page = await hostPage(SCRIPT);
      const grid = page.document.createElement('music-grid');
      if (wasDrawn) await page.document.body.appendChild(grid).updateComplete;
      const other = await fixture('<iframe style="border:0;width:400px;height:560px"></iframe>');
      await new Promise((resolve) => Object.assign(other, { onload: resolve, srcdoc: '<body>' }));
      for (const [column, { body }] of [other.contentDocument, page.document].entries()) {
        await body.appendChild(grid).updateComplete;
        body.ownerDocument.defaultView.frameElement.scrollIntoView();
        const target = cell(grid, 0, column);
        expect(target.offsetWidth).to.be.above(40).and.closeTo(target.offsetHeight, 1);
        await click(target);
        await press('iu'[column]);
      }
      expect([grid.value.slice(0, 2), ...page.errors]).to.eql(['IU']);
    });
  }
});
