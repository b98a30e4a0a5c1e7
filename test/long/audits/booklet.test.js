// The booklet is printed to a PDF, and judged by that PDF's text and pictures.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { after, test } from 'node:test';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { formatPuzzle, solve } from 'music-grid/engine';
import { readLink } from '../../../demo/src/formats/link/link.js';
import { inChromium, inEachBrowser, openMaker, pasteWords, ready, says, text } from '../../support/maker.js';

const DOTS_PER_MM = 6;
const POINTS_PER_MM = 72 / 25.4;
const SHEET_MM = 182;
const LONG_CLUE = 'It takes a very long clue to push a puzzle over the end of its page. '.repeat(2);
const LIST = `Week 6\nbecause: Why\nsaid\nphotosynthesis: ${LONG_CLUE}\nthe three little piglets: ${LONG_CLUE}\npeople\ncat\nbeautiful`;

// Left to itself, the decoder would fetch its WebAssembly from the web.
const decoderFile = createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm');
prepareZXingModule({ overrides: { wasmBinary: readFileSync(decoderFile) } });
const pdfium = await PDFiumLibrary.init();
after(() => pdfium.destroy());

async function print(page, format, { withPictures = false } = {}) {
  const pdf = await pdfium.loadDocument(await page.pdf({ format }));
  const sheets = [];
  for (const sheet of pdf.pages()) {
    // A PDF keeps no spaces, only gaps, which depend on the machine's fonts.
    const words = sheet.getText().replace(/\s/g, '');
    const picture =
      withPictures && (await sheet.render({ scale: DOTS_PER_MM / POINTS_PER_MM, render: 'bitmap' }));
    sheets.push({ words, picture });
  }
  pdf.destroy();
  return sheets;
}

/** From the top of the page down. */
async function decodeCodes({ data, width, height }) {
  const codes = await readBarcodes({ data, width, height }, { formats: ['QRCode'] });
  return codes
    .sort((first, second) => first.position.topLeft.y - second.position.topLeft.y)
    .map((code) => code.text);
}

/** In millimetres, the sides of the boards at the left of a page, from the length of their left edges. */
function boardSides({ data, width, height }) {
  const isDark = (x, y) => data[(y * width + x) * 4] < 128;
  const left = Math.round((width - (SHEET_MM + 2) * DOTS_PER_MM) / 2);
  const edge = Array.from({ length: 4 * DOTS_PER_MM }, (_, index) => left + index);
  const column = Array.from({ length: height }, (_, y) => (edge.some((x) => isDark(x, y)) ? '#' : ' '));
  return (column.join('').match(/#+/g) ?? [])
    .map((run) => run.length / DOTS_PER_MM)
    .filter((side) => side > 50);
}

/** In millimetres, the white space at each edge of a page. */
function marginsOf({ data, width, height }) {
  const dots = { top: Infinity, bottom: Infinity, left: Infinity, right: Infinity };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4] >= 128) continue;
      dots.top = Math.min(dots.top, y);
      dots.bottom = height - 1 - y;
      dots.left = Math.min(dots.left, x);
      dots.right = Math.min(dots.right, width - 1 - x);
    }
  }
  return Object.fromEntries(Object.entries(dots).map(([edge, count]) => [edge, count / DOTS_PER_MM]));
}

inEachBrowser('the booklet', (site) => {
  for (const format of ['a4', 'letter']) {
    test(`on ${format}, each page has whole puzzles with their captions, boxes and QR codes`, async () => {
      const page = await openMaker(site);
      await page.select('#grade', 'starter');
      await pasteWords(page, LIST);
      await says(page, '#summary', '7 puzzles ready');
      const { puzzles } = readLink(await text(page, '#link'));
      const sheets = await print(page, format, { withPictures: true });
      const firstAnswers = sheets.findIndex(({ words }) => words.includes('Answers:'));
      assert.match(sheets[0].words, /Week6.*Therule.*Anexample,withthelettersD,GandO/);

      const links = [];
      for (const { words, picture } of sheets.slice(0, firstAnswers)) {
        const numbers = Array.from(words.matchAll(/Puzzle(\d+)Starter/g), ([, number]) => Number(number));
        const codes = await decodeCodes(picture);
        const sides = boardSides(picture);
        assert.deepEqual(
          codes.map((link) => readLink(link).puzzles[0]),
          numbers.map((number) => puzzles[number - 1]),
        );
        assert.equal(words.split('Thehiddenword').length - 1, numbers.length);
        assert.equal(sides.length, numbers.length);
        numbers.forEach((number, index) =>
          assert.ok(sides[index] >= Math.max(8 * puzzles[number - 1].puzzle.size, 74)),
        );
        assert.doesNotMatch(words, /because|said|people/i);
        links.push(...codes);
      }
      assert.equal(links.length, puzzles.length);
      const answers = sheets.slice(firstAnswers).map(({ words }) => words);
      assert.match(answers.join(' '), /1\.because.*2\.said.*7\.beautiful/);
      assert.doesNotMatch(answers.join(' '), /Puzzle\d/);
      // Each caption has its board's letters after it, on the same page.
      for (const words of answers) assert.doesNotMatch(words, /\d\.[a-z]+$/);
    });
  }
});

inChromium('the booklet’s contents', (site) => {
  test('where the page has no margins of its own, as without @page, the print still keeps clear of every edge', async () => {
    const page = await openMaker(site);
    await page.select('#grade', 'starter');
    await page.select('#count', '2');
    await pasteWords(page, 'because, said, people, photosynthesis, beautiful');
    await says(page, '#summary', '10 puzzles ready');
    await page.addStyleTag({ content: '@page { margin: 0 }' });
    for (const { picture } of await print(page, 'a4', { withPictures: true })) {
      const { top, bottom, left, right } = marginsOf(picture);
      assert.ok(Math.min(top, bottom) >= 5.5 && Math.min(left, right) >= 12, `${[top, bottom, left, right]}`);
    }
  });

  test('no cell is under 8 mm, up to 13×13, and small letters are small', async () => {
    const page = await openMaker(site);
    await page.select('#kind', 'symbols');
    await pasteWords(page, 'unproblematic, music');
    await says(page, '#summary', '2 puzzles ready');
    await page.click('#small-letters');
    const cells = await page.$$eval('#booklet .board svg', (boards) =>
      boards.map(
        (board) => (board.getBoundingClientRect().width * 25.4) / 96 / (board.viewBox.baseVal.width / 100),
      ),
    );
    assert.ok(Math.min(...cells) >= 8, `${cells}`);
    const sides = (await print(page, 'letter', { withPictures: true })).flatMap(({ picture }) =>
      boardSides(picture),
    );
    assert.equal(sides.filter((side) => side >= 13 * 8).length, 2);
    assert.match(
      await page.$$eval('#booklet text', (all) => all.map((each) => each.textContent).join('')),
      /^[a-z?]+$/,
    );
  });

  test('apostrophes and hyphens stand among a word’s boxes, and in the answers', async () => {
    const page = await openMaker(site);
    await pasteWords(page, "don't, X-ray, rock 'n' roll");
    await says(page, '#summary', '3 puzzles ready');
    const texts = (selector) =>
      page.$$eval(selector, (all) => all.map((each) => each.textContent.replace(/\s/g, '')));
    assert.deepEqual(await texts('.word-boxes'), ['123’4', '1-234', '1234’5’6789']);
    assert.deepEqual(await texts('.answer bdi'), ["don't", 'X-ray', "rock'n'roll"]);
  });

  test('several puzzles of one word all differ, and have their answers', async () => {
    const page = await openMaker(site);
    await page.select('#kind', 'symbols');
    for (const count of [1, 6]) {
      await page.select('#count', `${count}`);
      await ready(page);
      const labels = (selector) => page.$$eval(selector, (boards) => boards.map((board) => board.ariaLabel));
      const puzzles = readLink(await text(page, '#link')).puzzles.map(({ puzzle }) => puzzle);
      assert.deepEqual(await labels('.puzzle .board svg'), puzzles.map(formatPuzzle));
      assert.deepEqual(
        await labels('.answer .board svg'),
        puzzles.map((puzzle) => formatPuzzle(solve(puzzle))),
      );
      assert.equal(new Set(puzzles.map(formatPuzzle)).size, count);
      if (count === 1) assert.equal((await print(page, 'letter')).length, 2);
    }
  });

  test('the browser’s own Print never gives the last word’s booklet, or a blank page', async () => {
    const page = await openMaker(site);
    await pasteWords(page, 'mum');
    await says(page, '#verdict', '3 different letters');
    const [refused, ...rest] = await print(page, 'a4');
    assert.match(refused.words, /nopuzzletoprintyet.mum:Apuzzleneeds3/);
    assert.deepEqual(rest, []);

    // Searches wait for a message between their slices, so this holds them still.
    await page.evaluate(() => void (MessagePort.prototype.postMessage = () => {}));
    await pasteWords(page, 'violin');
    const waiting = await print(page, 'a4');
    assert.deepEqual(
      waiting.map(({ words }) => words),
      ['Thebookletisstillbeingmade.Printitinamoment.'],
    );
  });
});
