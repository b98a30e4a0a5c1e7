// For the element's tests.
import { expect, fixture } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import '../../src/register.js';

export const CALENDAR = '....M/....U/...../...../S.I..';
export const SOLUTION = 'IUCSM/CSMIU/MIUCS/UCSMI/SMIUC';
export const ALL_BUT_LAST = 'IUCSM/CSMIU/MIUCS/UCSMI/SMIU.';
const EVENTS = ['solved', 'invalid-move', 'input', 'change', 'config-error'];

/** Records the element's events in `element.log`, as `[name, detail]`. */
export function listen(element) {
  element.log = [];
  for (const name of EVENTS)
    element.addEventListener(name, (event) => element.log.push([name, event.detail]));
  return element;
}

/** The details of one kind of event from now on, as they come. */
export function record(element, name) {
  const heard = [];
  element.addEventListener(name, ({ detail }) => heard.push(detail));
  return heard;
}

/** Small enough to fit the smallest test window. `around` is markup with a `<slot>` where the element goes. */
export async function mount(attributes = {}, around = '<slot></slot>') {
  const wrapper = await fixture(`<div>${around}</div>`);
  const element = listen(document.createElement('music-grid'));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.style.width = '310px';
  wrapper.querySelector('slot').replaceWith(element);
  await element.updateComplete;
  return element;
}

/** The same tag in place of the element, as after a reload. */
export async function remount(element) {
  element.remove();
  return mount(Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])));
}

/** Gives what the status line then says. */
export async function step(element, presses = 1) {
  for (let press = 0; press < presses; press++) element.showStep();
  await element.updateComplete;
  return status(element);
}

export async function set(element, properties) {
  await Object.assign(element, properties).updateComplete;
}

export const details = (element, name) =>
  element.log.filter(([logged]) => logged === name).map(([, detail]) => detail);
export const names = (element) => element.log.map(([name]) => name);
export const allParts = (element, name) => [...element.shadowRoot.querySelectorAll(`[part~="${name}"]`)];
export const part = (element, name) => allParts(element, name)[0];
/** What the status line says to a screen reader. */
export const status = (element) =>
  [...part(element, 'status').querySelectorAll('p:not([aria-hidden])')]
    .map((each) => each.textContent)
    .join('');
export const cell = (element, row, column) => allParts(element, 'row')[row].children[column];
export const key = (element, symbol) =>
  allParts(element, 'key').find((button) => button.textContent === symbol);

/** The places, as `'row,column'`, of the cells that have a part. */
export function marked(element, name) {
  const size = allParts(element, 'row').length;
  return allParts(element, 'cell').flatMap((each, index) =>
    each.part.contains(name) ? [`${Math.floor(index / size)},${index % size}`] : [],
  );
}

/** Real keys. A chord is written `Control+z`. */
export async function press(...chords) {
  await executeServerCommand(
    'keys',
    chords.map((chord) => chord.split('+')),
  );
}

async function mouse(target, clicks, holdMs) {
  target.scrollIntoView({ block: 'nearest' });
  const box = target.getBoundingClientRect();
  const frame = target.ownerDocument.defaultView.frameElement?.getBoundingClientRect() ?? { x: 0, y: 0 };
  const [x, y] = [frame.x + box.x + box.width / 2, frame.y + box.y + box.height / 2].map(Math.round);
  await executeServerCommand('mouse', { x, y, clicks, holdMs });
}

/** A control that is behind More is reached as a player would. */
export async function click(target) {
  const more = target.closest('[part~=more-controls][hidden]')?.previousElementSibling;
  if (more) await mouse(more, 1);
  await mouse(target, 1);
}
export const hold = (target) => mouse(target, 1, 900);
export const doubleClick = (target) => mouse(target, 2);

/** Some engines deliver a move with the next frame. */
export async function hover(target) {
  await mouse(target, 0);
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}
export const parkMouse = () => executeServerCommand('mouse', { x: 700, y: 2, clicks: 0 });

/** For layouts and input methods that a driver cannot produce. True if the board took the key. */
export function synthesiseKey(element, init) {
  const event = new KeyboardEvent('keydown', { bubbles: true, composed: true, cancelable: true, ...init });
  // WebKit ignores this member of the dictionary.
  if (init.modifierAltGraph) event.getModifierState = (name) => name === 'AltGraph';
  return !element.shadowRoot.activeElement.dispatchEvent(event);
}

/** Calls `act(row, column, letter)` for each empty cell of the calendar puzzle. */
export async function forEachMove(act) {
  for (const [row, letters] of SOLUTION.split('/').entries()) {
    for (const [column, letter] of [...letters].entries()) {
      if (CALENDAR.split('/')[row][column] === '.') await act(row, column, letter);
    }
  }
}

export function expectSolvedOnce(element) {
  expect(details(element, 'solved').map(({ grid }) => grid)).to.eql([SOLUTION]);
  expect(status(element)).to.include('Congratulations');
}

/** A whole page in a frame, served with no charset. Gives its window, with `errors` collected from the start. */
export async function hostPage(html, policy = '') {
  const frame = await fixture('<iframe style="border:0;width:400px;height:560px;display:block"></iframe>');
  const query = new URLSearchParams({
    html: `<script src="/test/fixtures/watch.js"></script>${html}`,
    policy,
  });
  const loaded = new Promise((resolve) => (frame.onload = () => frame.contentWindow.errors && resolve()));
  frame.src = `/host/page?${query}`;
  await loaded;
  const page = frame.contentWindow;
  page.grid = page.document.querySelector('music-grid');
  if (page.grid) await listen(page.grid).updateComplete;
  return page;
}

beforeEach(parkMouse);
