import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { drawArtwork, zipArtwork } from '../../../demo/src/desk/artwork/artwork.js';
import { drawPuzzleArtwork } from '../../../demo/src/desk/artwork/newspaper.js';
import { readDayCode } from '../../../src/formats/day-code.js';
import { daysFrom } from '../../../demo/src/desk/plan/dates.js';
import { setClue, setSettings, setWord } from '../../../demo/src/desk/plan/edits.js';
import { readPastedHtml } from '../../../demo/src/desk/pasted-html.js';
import { puzzleFor } from '../../../src/daily/schedule.js';
import { readSettings } from '../../../src/daily/settings.js';
import { solve, WALL } from '../../../src/engine/index.js';
import '../../../src/i18n/locales/de.js';
import { day, plannedDesk, snippetOf } from './support.js';

const desk = await plannedDesk();
const MONDAY = day('2027-01-04');

function parse(svg) {
  const picture = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  assert.equal(picture.localName, 'svg');
  return picture;
}

const textOf = (picture) =>
  Array.from(picture.querySelectorAll('text'), (text) => text.textContent).join(' ');

/** Reads the board back from where its walls, letters and ring numbers are drawn. */
function readBoard(picture, size) {
  const cells = Array(size * size).fill('');
  const rings = [];
  for (const shape of picture.querySelectorAll('.wall, .given, .written, .ring-number')) {
    const [x, y] = shape.parentNode
      .getAttribute('transform')
      .match(/\d+/g)
      .map((place) => Math.floor(place / 100));
    if (shape.matches('.ring-number')) rings[shape.textContent - 1] = y * size + x;
    else cells[y * size + x] = shape.textContent || '#';
  }
  return { cells, rings };
}

test("a month's zip has each day's puzzle and solution, and they are those of the web", () => {
  const files = unzipSync(zipArtwork(desk.plan, daysFrom(MONDAY, day('2027-01-31'))));
  assert.deepEqual(Object.keys(files).slice(0, 3), [
    '2027-01-04-puzzle.svg',
    '2027-01-04-solution.svg',
    '2027-01-05-puzzle.svg',
  ]);
  assert.equal(Object.keys(files).length, 12);

  const { words, attributes } = readPastedHtml(snippetOf(desk)).embed;
  for (const [name, bytes] of Object.entries(files)) {
    const { word, clue, number, fixed } = puzzleFor(readSettings(words, attributes), day(name.slice(0, 10)));
    const isSolution = name.includes('solution');
    const { size, symbols, cells } = isSolution ? solve(fixed.puzzle) : fixed.puzzle;
    const picture = parse(strFromU8(bytes));
    const drawn = readBoard(picture, size);
    assert.deepEqual(
      drawn.cells,
      cells.map((symbol) => (symbol === WALL ? '#' : (symbols[symbol] ?? ''))),
    );
    // In a solution's small cells a number would cover the letter.
    if (!isSolution) assert.deepEqual(drawn.rings, fixed.puzzle.rings.flat());
    const text = textOf(picture);
    assert.deepEqual(
      [text.includes(word), text.includes(clue), text.includes(`No. ${number}`)],
      [isSolution, !isSolution, true],
    );
  }
});

test("a month's zip has the solution of the day before its first, with the word's marks", () => {
  const plan = setWord(desk.plan, MONDAY, "Harbou'r", 0);
  const files = unzipSync(zipArtwork(plan, [MONDAY + 1]));
  assert.deepEqual(Object.keys(files), [
    '2027-01-04-solution.svg',
    '2027-01-05-puzzle.svg',
    '2027-01-05-solution.svg',
  ]);
  assert.match(textOf(parse(strFromU8(files['2027-01-04-solution.svg']))), / HARBOU'R$/);
});

test('every ring number is at least 7 points, on the largest board too, and the marks stand among the rings', () => {
  const { puzzle } = readDayCode(JSON.parse(readFileSync('test/fixtures/day-codes.json')).at(-1).code);
  const largest = { ...puzzle, size: 13, cells: Array(169).fill(-1) };
  for (const each of [puzzle, largest]) {
    const picture = parse(
      drawPuzzleArtwork({ puzzle: each, title: 'Title', clue: '', lettersLabel: '', rules: '' }),
    );
    const points = [...picture.querySelectorAll('text')]
      .filter((text) => /^\d+$/.test(text.textContent))
      .map((text) => {
        const [, scale = 1] =
          /scale\((.*?)\)/.exec(text.closest('[transform^=scale]')?.getAttribute('transform')) ?? [];
        return (text.getAttribute('font-size') * scale * 72) / 254;
      });
    assert.deepEqual([points.length, points.filter((size) => size < 7)], [18, []]);
    assert.equal(picture.querySelectorAll('.mark').length, 2);
  }
});

test('the artwork is 60 mm wide, black and white, and has no style sheet or script', () => {
  const clue = '</text><script>go()</script> & "more"';
  const picture = parse(drawArtwork(setClue(desk.plan, MONDAY, clue, 0), MONDAY, 'puzzle'));
  const elements = [...picture.querySelectorAll('*')];
  assert.equal(picture.getAttribute('width'), '60.0mm');
  assert.deepEqual([...new Set(elements.map(({ localName }) => localName))].sort(), [
    'circle',
    'g',
    'path',
    'rect',
    'text',
  ]);
  assert.equal(picture.querySelector('[style]'), null);
  const colors = elements.flatMap((element) =>
    ['fill', 'stroke'].flatMap((name) => element.getAttribute(name) ?? []),
  );
  assert.deepEqual([...new Set(colors)].sort(), ['#000', '#fff', 'none']);
  assert.ok(textOf(picture).replaceAll(' ', '').includes(clue.replaceAll(' ', '')));
});

test("the artwork has the daily's heading, its letters and the rule in its language", () => {
  const english = textOf(parse(drawArtwork(desk.plan, MONDAY, 'puzzle')));
  assert.match(
    english,
    /^Music Grid No\. 1 · Level 1 .* Letters: A\sB\sH\sO\sR\sU .* in a row or a column\. Nor on a diagonal, even a short one\. A wall ends a line\./,
  );
  const plan = setSettings(desk.plan, { lang: 'de', heading: 'Hafengitter' });
  assert.match(textOf(parse(drawArtwork(plan, MONDAY, 'puzzle'))), /^Hafengitter Nr\.\s1 .* Zeile/);
});
