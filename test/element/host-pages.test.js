import { expect, waitUntil } from '@open-wc/testing';
import {
  allParts,
  CALENDAR,
  cell,
  click,
  forEachMove,
  hostPage,
  key,
  marked,
  mount,
  part,
  press,
  status,
} from '../support/element.js';

const SCRIPT = '<script src="music-grid.js"></script>';
const TAG = '<music-grid hint-level="count"></music-grid>';

/** One move by mouse and one by keys, a refusal, and no fault in the page. */
async function expectPlayable({ grid, errors }) {
  await click(cell(grid, 0, 0));
  await click(key(grid, 'I'));
  await press('ArrowRight', 'u', 'x');
  expect(grid.value.slice(0, 5)).to.equal('IU..M');
  expect(status(grid)).to.include('not one of');
  const [first, second] = [cell(grid, 0, 0), cell(grid, 0, 1)];
  expect(first.offsetWidth).to.be.above(40).and.closeTo(first.offsetHeight, 1);
  expect(second.offsetLeft).to.be.above(first.offsetLeft);
  expect([...errors]).to.eql([]);
}

describe('a host page', () => {
  const STRICT = "default-src 'none'; script-src 'self'";
  const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types lit-html";
  for (const [name, html, policy] of [
    ['holds only the two lines', SCRIPT + TAG],
    [
      'loads the script as a module, after the tag',
      `${TAG}<script type="module" src="music-grid.js"></script>`,
    ],
    ['has a strict content security policy', SCRIPT + TAG, STRICT],
    ['includes the script twice', SCRIPT + TAG + SCRIPT],
    [
      'enforces Trusted Types, and includes the script twice',
      SCRIPT + SCRIPT + TAG,
      `${STRICT}; ${TRUSTED_TYPES}`,
    ],
    ['is right-to-left', `<html dir="rtl">${SCRIPT}${TAG}`],
    [
      'scales and rotates an ancestor',
      `${SCRIPT}<div style="transform: scale(0.6) rotate(100deg)">${TAG}</div>`,
    ],
    ['has no AudioContext', `<script>delete window.AudioContext</script>${SCRIPT}${TAG}`],
    [
      'blocks sound',
      `<script>if (window.AudioContext) AudioContext.prototype.resume = () => Promise.reject(new Error('blocked'))</script>${SCRIPT}${TAG}`,
    ],
  ]) {
    it(`that ${name}`, async () => expectPlayable(await hostPage(html, policy)));
  }

  // A frame with no charset inherits its parent's, so this one declares what a top-level page falls back to.
  it('that is read as Latin-1', async () => {
    const { grid, document } = await hostPage(
      `<meta charset="latin1">${SCRIPT}<music-grid givens="&#8230;.M/&#8230;.U/...../...../S.I.."></music-grid>`,
    );
    expect([grid.value, grid.messages.working]).to.eql([CALENDAR, 'Working…']);
    expect(document.characterSet).not.to.equal('UTF-8');
  });

  it('with a root font size of 10 px and loud text styles', async () => {
    const sizes = ({ grid }) =>
      [grid, key(grid, 'M'), part(grid, 'step')].map((each) => [each.offsetWidth, each.offsetHeight]);
    const loud = '<style>html { font: italic 10px/3 serif; letter-spacing: 9px; white-space: pre }</style>';
    expect(sizes(await hostPage(loud + SCRIPT + TAG))).to.eql(sizes(await hostPage(SCRIPT + TAG)));
  });

  it('that sets properties before the script loads', async () => {
    const early = `<script>Object.assign(document.querySelector('music-grid'),
      { symbols: 'ABCDE', givens: 'A'.padEnd(16, '.'), value: 'AB'.padEnd(16, '.'), hintLevel: 2, messages: { undo: 'Back' } })</script>`;
    const { grid } = await hostPage(TAG + early + SCRIPT);
    expect([grid.value, grid.hintLevel, part(grid, 'undo').textContent]).to.eql([
      'AB../..../..../....',
      'letters',
      'Back',
    ]);
  });

  it('that hides the element', async () => {
    expect((await mount({ hidden: '' })).offsetHeight).to.equal(0);
  });

  it('that moves the element', async () => {
    const grid = await mount({}, '<slot></slot><p></p>');
    grid.place(0, 0, 'I');
    grid.nextSibling.append(grid);
    await click(cell(grid, 0, 1));
    await press('u');
    expect([grid.value.slice(0, 2), marked(grid, 'selected')]).to.eql(['IU', ['0,1']]);
  });

  it('that is translated: the letters are left alone', async () => {
    const grid = await mount();
    expect([...allParts(grid, 'cell'), ...allParts(grid, 'key')].filter((each) => each.translate)).to.eql([]);
    expect(part(grid, 'status').translate).to.equal(true);
  });

  it('gets no request and no global from the element but those of Lit', async () => {
    const page = await hostPage(`<script>window.before = Object.keys(window)</script>${SCRIPT}${TAG}`);
    await expectPlayable(page);
    const added = Object.keys(page).filter((name) => !page.before.includes(name));
    expect(added.filter((name) => !/^(before|grid|lit|reactiveElement)/.test(name))).to.eql([]);
    const fetched = page.performance.getEntriesByType('resource').map(({ name }) => name.split('/').pop());
    expect([...fetched].sort()).to.eql(['music-grid.js', 'watch.js']);
  });

  it('hears a beep for a refusal unless the element is muted', async () => {
    const spy = `<script>window.beeps = 0; const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function () { beeps++; start.call(this); }</script>`;
    const page = await hostPage(spy + SCRIPT + TAG);
    await click(cell(page.grid, 0, 0));
    await press('i', 'm');
    page.grid.muted = true;
    await press('m');
    expect(page.beeps).to.equal(1);
  });
});

for (const framework of ['react', 'vue']) {
  describe(`a ${framework} app`, () => {
    it('sets properties, follows changes and hears solved', async () => {
      const { document, errors } = await hostPage(
        `<div id="app"></div><script type="module" src="/test/fixtures/${framework}-app.js"></script>`,
      );
      const until = (check) => waitUntil(check, `${check}`, { timeout: 10_000 });
      await until(() => document.querySelector('music-grid'));
      const [button, output, grid] = document.querySelector('#app').children;
      await grid.updateComplete;
      expect([grid.value.at(-1), grid.hintLevel, grid.muted, grid.disabled]).to.eql([
        'C',
        'letters',
        true,
        false,
      ]);
      await click(button);
      await until(() => grid.hintLevel === 'none');
      await click(cell(grid, 0, 0));
      await press('i');
      await until(() => output.textContent === 'I...M/....U/...../...../S.I.C');
      await forEachMove((...move) => grid.place(...move));
      await until(() => output.textContent === 'solved in 20');
      expect([...errors]).to.eql([]);
    });
  });
}

describe('a listener that a later script of the page adds', () => {
  it('hears that the game was restored', async () => {
    localStorage.clear();
    (await mount({ persist: '' })).place(0, 0, 'I');
    const listener =
      "document.querySelector('music-grid').addEventListener('restored', (event) => (window.heard = event.detail.grid))";
    for (const type of ['text/javascript', 'module']) {
      const page = await hostPage(
        `${SCRIPT}<music-grid persist></music-grid><script type="${type}">${listener}</script>`,
      );
      expect(page.heard, type).to.equal(`I${CALENDAR.slice(1)}`);
    }
    localStorage.clear();
  });
});
