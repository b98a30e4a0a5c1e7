// What only Chromium's own protocol can drive: touch, media features, print and the accessibility tree.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { axeViolations, DESKTOP, pageCount, PHONE, ROOT, startSite } from '../support/site.js';

const SOLUTION = 'IUCSM/CSMIU/MIUCS/UCSMI/SMIUC';
const site = await startSite();
after(() => site.close());

async function open(markup, options) {
  const page = await site.open('test/fixtures/blank.html', options);
  await page.evaluate(async (html) => {
    document.body.innerHTML = `<main><h1>Test</h1>${html}</main>`;
    window.grid = document.querySelector('music-grid');
    window.solves = [];
    document.addEventListener('solved', ({ detail }) => window.solves.push(detail.grid));
    await window.grid.updateComplete;
  }, markup);
  return page;
}
const act = async (page, code) => page.evaluate(`(async () => { ${code}; await grid.updateComplete; })()`);
const styleOf = (page, part, property) =>
  page.$eval(`>>> [part~=${part}]`, (each, name) => getComputedStyle(each)[name], property);

test('the calendar puzzle is solved by touch at 320 px', async () => {
  const page = await open('<music-grid></music-grid>', { viewport: PHONE });
  const [cells, keys] = [await page.$$('>>> [part~=cell]'), await page.$$('>>> [part~=key]')];
  for (const [index, letter] of [...SOLUTION.replaceAll('/', '')].entries()) {
    await cells[index].tap();
    await keys['MUSIC'.indexOf(letter)].tap();
  }
  assert.deepEqual(await page.evaluate('[solves, document.documentElement.scrollWidth]'), [[SOLUTION], 320]);
});

test('a swipe over the board scrolls the page, and two quick taps do not zoom it', async () => {
  const page = await open('<music-grid></music-grid><div style="height:200vh"></div>', { viewport: PHONE });
  // Only a page laid out wider than the screen zooms on a double tap.
  await page.$eval('[name=viewport]', (meta) => (meta.content = 'width=980'));
  const zoom = await page.evaluate(
    'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(visualViewport.scale))))',
  );
  const session = await page.createCDPSession();
  await session.send('Input.synthesizeTapGesture', {
    x: 100,
    y: 250,
    tapCount: 2,
    gestureSourceType: 'touch',
  });
  assert.equal(await styleOf(page, 'frame', 'touchAction'), 'manipulation');
  await page.touchscreen.touchStart(100, 400);
  for (const y of [350, 300, 200, 100]) await page.touchscreen.touchMove(100, y);
  await page.touchscreen.touchEnd();
  await page.waitForFunction('scrollY > 0');
  assert.equal(await page.evaluate('visualViewport.scale'), zoom);
});

test('the arrow keys scroll the page while the mouse rests on the board', async () => {
  const page = await open('<music-grid></music-grid><div style="height:200vh"></div>');
  await page.hover('>>> [part~=cell]');
  await page.keyboard.press('ArrowDown');
  await page.waitForFunction('scrollY > 0');
  assert.equal(await page.evaluate('document.activeElement.localName'), 'body');
});

test('a puzzle is solved from the accessibility tree alone', async () => {
  const page = await open('<music-grid symbols="CHORDS" hint-level="letters"></music-grid>');
  const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
  const tree = async () => flatten(await page.accessibility.snapshot({ interestingOnly: false }));
  const board = (await tree()).find(({ role }) => role === 'grid');
  assert.equal(board.name, 'Puzzle of C, H, O, R, D, S, 5 by 5');
  assert.deepEqual(
    board.children.map(({ role, children }) => `${role} ${children.map((cell) => cell.role)}`),
    Array(5).fill(`row ${Array(5).fill('gridcell')}`),
  );

  await page.keyboard.press('Tab');
  const place = ({ name }) => name.match(/\d+/g).map(Number);
  for (let left = (await tree()).filter(({ name }) => /: empty/.test(name)).length; left; left--) {
    const next = (await tree()).find(({ name }) => /can be \w$/.test(name));
    const [from, to] = [
      place((await tree()).find(({ role, focused }) => role === 'gridcell' && focused)),
      place(next),
    ];
    for (const [axis, back, on] of [
      [0, 'ArrowUp', 'ArrowDown'],
      [1, 'ArrowLeft', 'ArrowRight'],
    ]) {
      for (let away = Math.abs(to[axis] - from[axis]); away; away--)
        await page.keyboard.press(to[axis] < from[axis] ? back : on);
    }
    await page.keyboard.press(next.name.at(-1));
  }
  const status = (await tree()).find(({ role }) => role === 'status');
  assert.ok(flatten(status).some(({ name }) => name === 'Congratulations!'));
  assert.equal(await page.evaluate('solves.length'), 1);
});

for (const scheme of ['light', 'dark']) {
  test(`axe finds nothing in any state, ${scheme}`, async () => {
    const page = await open(
      '<music-grid controls="pad hints step notes undo reset sound new reveal" muted></music-grid>',
      { scheme },
    );
    for (const state of [
      'grid.focus()',
      'grid.hintLevel = 1; grid.place(0, 0, "I"); grid.place(3, 4, "C")',
      'grid.hintLevel = 2; grid.place(0, 0, "S")',
      'grid.reset(); grid.showStep(); grid.showStep()',
      'grid.shadowRoot.querySelector("[part~=notes-switch]").click(); grid.shadowRoot.querySelector("[part~=key]").click()',
      'grid.reveal()',
      'grid.symbols = "UNPROBLEMATIC"; await grid.updateComplete; grid.focus()',
      'grid.readOnly = true',
      'Object.assign(grid, { readOnly: false, word: "Christmas", clue: "The day itself", difficulty: "expert", hintLevel: 1 })',
      'grid.controls = "pad step notes timer fill help"; grid.fillNotes()',
      `const has = (part) => grid.shadowRoot.querySelector('[part~=' + part + ']');
      while (!has('supposed')) {
        if (has('next')?.ariaDisabled === 'false') has('next').click();
        else grid.showStep();
        await grid.updateComplete;
      }`,
      'grid.mistakes = "allow"; for (let column = 0; column < 6; column++) grid.place(0, column, "A")',
      'grid.pause()',
      'grid.resume(); grid.showHelp()',
      'grid.shadowRoot.querySelector("[part~=help-close]").click(); grid.reveal(); await grid.updateComplete; grid.word = null',
      'grid.symbols = "APPLE"',
    ]) {
      await act(page, state);
      assert.deepEqual(await axeViolations(page), [], state);
    }
  });
}

test('with forced colours, each state still has a shape of its own', async () => {
  const page = await open('<music-grid hint-level="count" muted></music-grid>');
  const features = [{ name: 'forced-colors', value: 'active' }];
  await (await page.createCDPSession()).send('Emulation.setEmulatedMedia', { features });
  await act(page, 'grid.focus(); grid.place(0, 0, "I"); grid.place(0, 0, "S")');
  const shapes = [
    ['selected', 'outlineWidth'],
    ['clash', 'outlineStyle'],
    ['given', 'fontWeight'],
    ['filled', 'fontWeight'],
    ['pressed', 'outlineStyle'],
  ];
  assert.deepEqual(await Promise.all(shapes.map((shape) => styleOf(page, ...shape))), [
    '3px',
    'dashed',
    '700',
    '400',
    'solid',
  ]);
  assert.equal(await page.evaluate('matchMedia("(forced-colors: active)").matches'), true);
});

test('with forced colours, tints are gone, and walls and the line of a step still show', async () => {
  const page = await open('<music-grid word="Christmas" difficulty="medium"></music-grid>');
  await act(
    page,
    'while (!grid.shadowRoot.querySelector("[part~=reason-line]")) { grid.showStep(); await grid.updateComplete }',
  );
  const looks = [
    ['reason-line', 'backgroundColor'],
    ['reason-line', 'outlineStyle'],
    ['wall', 'backgroundColor'],
  ];
  const readLooks = () => Promise.all(looks.map((look) => styleOf(page, ...look)));
  const usual = await readLooks();
  const features = [{ name: 'forced-colors', value: 'active' }];
  await (await page.createCDPSession()).send('Emulation.setEmulatedMedia', { features });
  await act(page, 'await Promise.allSettled(grid.shadowRoot.getAnimations().map((fade) => fade.finished))');
  const forced = await readLooks();
  assert.deepEqual(forced, ['rgb(255, 255, 255)', 'dotted', 'rgb(0, 0, 0)']);
  assert.ok(usual.every((look, index) => look !== forced[index]));
});

test('the celebration respects reduced motion', async () => {
  for (const [value, moving] of [
    ['no-preference', 25],
    ['reduce', 0],
  ]) {
    const page = await open('<music-grid></music-grid>');
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
    const finish = `grid.value = "${SOLUTION.slice(0, -1)}."; grid.place(4, 4, "C"); grid.shadowRoot.getAnimations().length`;
    assert.equal(await page.evaluate(finish), moving);
  }
});

test('at 200% zoom, and with text twice as large, nothing spills sideways', async () => {
  const zoomed = { width: DESKTOP.width / 2, height: DESKTOP.height / 2, deviceScaleFactor: 2 };
  for (const [viewport, style] of [
    [zoomed, ''],
    [PHONE, '--music-grid-font-size:32px'],
  ]) {
    const page = await open(`<music-grid symbols="UNPROBLEMATIC" style="${style}"></music-grid>`, {
      viewport,
    });
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), viewport.width);
  }
});

test('it prints black on white, without controls, and in one piece', async () => {
  const page = await open('<music-grid></music-grid>'.repeat(3), { scheme: 'dark' });
  await page.addStyleTag({ content: 'h1 { display: none } music-grid { width: 150mm } body { margin: 0 }' });
  // Three of these would fit on two pages if one could be split.
  for (const format of ['a4', 'letter']) assert.equal(pageCount(await page.pdf({ format })), 3);
  await page.emulateMediaType('print');
  const looks = [
    ['given', 'color'],
    ['frame', 'backgroundColor'],
    ['pad', 'display'],
    ['controls', 'display'],
  ];
  assert.deepEqual(await Promise.all(looks.map((look) => styleOf(page, ...look))), [
    'rgb(0, 0, 0)',
    'rgb(255, 255, 255)',
    'none',
    'none',
  ]);
});

test('it works in a page opened as a file', async () => {
  const page = await site.open(pathToFileURL(`${ROOT}test/fixtures/blank.html`).href);
  await act(page, 'document.body.innerHTML = "<music-grid id=grid persist></music-grid>"');
  assert.deepEqual([await page.evaluate('grid.place(0, 0, "I")'), page.errors], [true, []]);
});
