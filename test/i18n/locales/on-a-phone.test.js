import { expect } from '@open-wc/testing';
import { allParts, hostPage, part } from '../../support/element.js';
import { ALL_CONTROLS, ENGLISH, formsOf, TRANSLATIONS } from './support.js';
import { tourControls, tourDaily, tourMistakes, tourSteps } from './tour.js';

// The symbols are digits, so that every letter on show comes from a message.
const GRID = `muted required controls="${ALL_CONTROLS}" difficulty="expert" seed="3"`;
const WALLED = `<music-grid ${GRID} word="123456785" clue="42"></music-grid>`;
const PLAIN = `<music-grid ${GRID} symbols="1234567"></music-grid>`;
const WIDEST = `<music-grid muted word="ABCDEFGHIJKLM" seed="1"></music-grid>`;
const DAILY = '<music-grid-daily start="2024-01-01" date="2024-01-01">12345: 42</music-grid-daily>';

/** A page 320 px wide. The font is named, since the default differs from one system to the next. */
async function openOnPhone(lang, markup) {
  const page = await hostPage(`<html lang="${lang}"><body style="--music-grid-font: Arial, sans-serif">
    <style>html { scrollbar-width: none }</style>
    <script src="locales/${lang}.js"></script><script src="music-grid-daily.js"></script>${markup}`);
  page.frameElement.style.width = '320px';
  return page;
}

function elementsIn(root) {
  return [...root.querySelectorAll('*')].flatMap((each) => [
    each,
    ...(each.shadowRoot ? elementsIn(each.shadowRoot) : []),
  ]);
}

function textsOf(element) {
  const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
  const labels = ['aria-label', 'title'].map((name) => element.getAttribute(name));
  return [...own.map((node) => node.data), ...labels, element.validationMessage];
}

const wordsIn = (texts) =>
  texts
    .join(' ')
    .replace(/\{\w+\}|Music Grid/g, ' ')
    .toLowerCase()
    .match(/\p{L}+/gu);

/** Any Latin word in Arabic; elsewhere, a word of the English messages or dates that the language lacks. */
function englishIn(texts, { direction, messages }) {
  const own = wordsIn(Object.values(messages).flatMap((message) => formsOf(message).map(({ text }) => text)));
  const english = wordsIn([...Object.values(ENGLISH), 'Monday January']);
  const isEnglish = (word) =>
    direction === 'rtl'
      ? /[a-z]/.test(word)
      : word.length > 1 && english.includes(word) && !own.includes(word);
  return [...new Set(wordsIn(texts))].filter(isEnglish);
}

/** The strip's buttons are left out: each holds one letter, and takes taps beyond its own box. */
const TEXT_BOXES =
  ':is(p, button:not([part~=strip-letter]), li, th, td, h2, [role=status], [role=dialog], [part~=step-count])';

/** Whatever text leaves its box or the page, or has to be scrolled to. */
function overflowsIn(page, elements) {
  const boxes = elements.filter(
    (each) => each.matches(`${TEXT_BOXES}:not(.unseen)`) && each.clientWidth > 1 && each.textContent.trim(),
  );
  const overflows = (box) => {
    const { left, right } = box.getBoundingClientRect();
    const isStatusLine = box.matches('[part~=status], [part~=rule]');
    const isTooHigh = isStatusLine && box.scrollHeight > box.clientHeight + 2;
    return isTooHigh || box.scrollWidth > box.clientWidth + 1 || left < 0 || right > page.innerWidth;
  };
  return boxes.filter(overflows).map((box) => box.textContent.trim());
}

/** Takes the tours, and gives every text met and every one that overflowed. */
async function inspect(lang, markup, ...tours) {
  const page = await openOnPhone(lang, markup);
  const host = page.grid ?? page.document.querySelector('music-grid-daily');
  const [texts, overflows] = [new Set(), new Set()];
  const look = () => {
    const elements = elementsIn(host.shadowRoot).filter((each) => each.localName !== 'style');
    for (const text of [host.validationMessage, ...elements.flatMap(textsOf)]) texts.add(text ?? '');
    for (const text of overflowsIn(page, elements)) overflows.add(text);
  };
  for (const tour of tours) await tour(host, look);
  expect(page.errors).to.eql([]);
  return { texts: [...texts], overflows: [...overflows] };
}

for (const translation of TRANSLATIONS) {
  const { lang, messages } = translation;

  describe(`${lang} on a 320 px phone`, () => {
    beforeEach(() => localStorage.setItem('music-grid-daily::visited', '1'));
    afterEach(() => localStorage.clear());

    for (const [name, markup, tours, key] of [
      ['a walled expert puzzle', WALLED, [tourSteps], 'what-if'],
      ['mistakes', PLAIN, [tourMistakes], 'fault'],
      ['the controls and the help', WALLED, [tourControls], 'help-wall'],
      ['the daily', DAILY, [tourDaily], 'daily-share'],
    ]) {
      it(`leaves no English, no placeholder and no overflow in ${name}`, async () => {
        const { texts, overflows } = await inspect(lang, markup, ...tours);
        const [opening] = messages[key].split('{');
        expect(
          texts.some((text) => text.includes(opening)),
          `the tour reaches ${key}`,
        ).to.equal(true);
        expect(englishIn(texts, translation)).to.eql([]);
        expect(texts.filter((text) => /[{}]|undefined/.test(text))).to.eql([]);
        expect(overflows).to.eql([]);
      });
    }

    it('has room for the rule with walls and 13 letters', async () => {
      const { texts, overflows } = await inspect(lang, WIDEST, (_, look) => look());
      expect(texts.join(' ')).to.include(messages['rule-walls']);
      expect(overflows).to.eql([]);
    });

    it('says what is wrong with the givens', async () => {
      const { texts, overflows } = await inspect(lang, PLAIN, async (grid, look) => {
        for (const givens of ['11'.padEnd(49, '.'), '123', '9', '1/22']) {
          await Object.assign(grid, { givens }).updateComplete;
          expect(part(grid, 'error').textContent).to.equal(grid.error.message);
          look();
        }
      });
      expect([englishIn(texts, translation), overflows]).to.eql([[], []]);
    });
  });
}

describe('ar', () => {
  const lefts = (elements) => elements.map((each) => each.getBoundingClientRect().left);
  const expectLeftToRight = (places) => expect(places).to.eql(places.toSorted((a, b) => a - b));

  for (const dir of ['ltr', 'rtl']) {
    it(`runs right to left on an ${dir} page, but its board and pad left to right`, async () => {
      const page = await openOnPhone('ar', `<div dir="${dir}">${WALLED}</div>`);
      const { grid } = page;
      for (const name of ['rule', 'status', 'controls'])
        expect(page.getComputedStyle(part(grid, name)).direction, name).to.equal('rtl');
      expectLeftToRight(lefts([part(grid, 'step'), part(grid, 'notes-switch')]));
      expectLeftToRight(lefts([...part(grid, 'row').children]));
      expectLeftToRight(lefts(allParts(grid, 'key').slice(0, 4)));
    });
  }

  it('draws a quoted date in the order in which it was typed', async () => {
    const page = await openOnPhone('ar', '<music-grid size="2027-02-14"></music-grid>');
    const text = [...part(page.grid, 'error').childNodes].find((node) => node.data.includes('2027'));
    const ranges = ['2027', '-02', '-14'].map((piece) => {
      const range = page.document.createRange();
      range.setStart(text, text.data.indexOf(piece));
      range.setEnd(text, range.startOffset + piece.length);
      return range;
    });
    page.frameElement.style.width = '700px';
    expectLeftToRight(lefts(ranges));
  });
});
