import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { describe, test } from 'node:test';
import { run } from '../../src/cli/run.js';
import { formatPuzzle, formatRings, generate, isSolution, parsePuzzle } from '../../src/engine/index.js';
import { renderHtml, renderSvg } from '../../src/render/index.js';
import { VERSION } from '../../src/version.js';

const CALENDAR = '....M/....U/...../...../S.I..';
const NO_SOLUTION = 'MU.../..M../...../...../....S';
const command = (args, input = '') => run(args, async () => input);
const json = async (args, input) => JSON.parse((await command([...args, '--format', 'json'], input)).output);

describe('make', () => {
  const args = ['make', 'Violin', '--level', '4', '--seed', '2027', '--clue', 'Four strings'];
  const puzzle = generate({ word: 'Violin', level: 4, seed: '2027' });

  test("writes the engine's puzzle in each format, without its word", async () => {
    const written = async (format) => (await command([...args, '--format', format])).output;
    assert.equal(await written('svg'), renderSvg(puzzle));
    assert.equal(await written('html'), renderHtml(puzzle, { clue: 'Four strings' }));
    const { givens, rings, level, word } = await json(args);
    assert.deepEqual([givens, rings, level, word], [formatPuzzle(puzzle), formatRings(puzzle), 4, undefined]);
    assert.ok((await written('text')).includes(`Givens: ${givens}`));
    assert.doesNotMatch(await written('text'), /violin/i);
  });

  test('writes text and JSON that solve reads, with the marks of the word', async () => {
    for (const format of ['text', 'json']) {
      const { output } = await command(['make', 'don’t', 'go', '--solution', '--format', format]);
      const { solutions, word } = await json(['solve'], output);
      assert.deepEqual([solutions, word], ['one', "DON'T GO"]);
    }
  });

  test('says so when the word lacks the level', async () => {
    assert.match((await command(['make', 'Cat', '--level', '7'])).note, /level 6/);
    assert.equal((await command(['make', 'Cat', '--difficulty', 'Medium'])).note, undefined);
  });
});

describe('solve', () => {
  test('tells none, one and many apart', async () => {
    for (const [grid, solutions, status] of [
      [NO_SOLUTION, 'none', 1],
      [CALENDAR, 'one', 0],
      ['.'.repeat(25), 'many', 0],
    ]) {
      const answer = await json(['solve', grid]);
      assert.deepEqual([answer.solutions, (await command(['solve', grid])).status], [solutions, status]);
      assert.equal(isSolution(parsePuzzle(grid), answer.solution), status === 0);
    }
  });

  test('reads a grid as people type and paste it', async () => {
    const expected = await json(['solve', CALENDAR]);
    assert.deepEqual(await json(['solve', CALENDAR.replaceAll('.', '-')]), expected);
    assert.deepEqual(await json(['solve', ...CALENDAR.toLowerCase().split('/')]), expected);
    assert.deepEqual(
      await json(['solve', '-'], '\ufeffMonday\r\n,,,,M\r\n,,,,U\r\n,,,,\r\n,,,,\r\nS,,I,,\r\n'),
      expected,
    );
    assert.deepEqual(await json(['solve'], `Symbols: MUSIC\n${CALENDAR.replaceAll('/', '\n')}`), expected);
  });
});

describe('steps', () => {
  test('has a line for each empty cell', async () => {
    const { output } = await command(['steps', CALENDAR]);
    assert.match(output, /^1\. C in r5c5 \(Last letter\): r5c5 can only be C\./);
    assert.match(output, /\n21\. .*\n\nSolved\./);
  });

  test('explains a what-if, and spells the word', async () => {
    const { output } = await command(['steps'], (await command(['make', 'Violin', '--level', '7'])).output);
    assert.match(output, /\(What if\):[^]*Suppose r\dc\d is .\. .*That leaves[^]*Word: VIOLIN$/);
    assert.doesNotMatch(output, /undefined/);
  });

  test('says why it stops', async () => {
    assert.match(
      (await command(['steps', '.'.repeat(25)])).output,
      /^Nothing more is forced: there are many/,
    );
    assert.equal((await command(['steps', NO_SOLUTION])).status, 1);
  });
});

test('bad input has the status 2, its cause and no output', async () => {
  for (const [args, cause, input] of [
    [[], /make, solve or steps/],
    [['mkae'], /not "mkae"/],
    [['make'], /a word or --symbols/],
    [['make', 'Violin', '--levle', '4'], /--levle/],
    [['make', 'Violin', '--level', 'four'], /1 to 7.*"four"/],
    [['make', 'Violin', '--format', 'png'], /text, json, svg, html/],
    [['solve'], /Give a grid/],
    [['solve', 'MM.../...../...../...../.....'], /twice in one row/],
    [['solve', CALENDAR.replace('M', 'V')], /--symbols or --word/],
    [['solve'], /JSON must be whole/, '{"givens": "..'],
    [['steps'], /limit is 10000/, '.'.repeat(20_000)],
  ]) {
    const { status, output, note } = await command(args, input);
    assert.deepEqual([status, output], [2, undefined]);
    assert.match(note, cause);
  }
});

test('--help and --version answer', async () => {
  assert.match((await command(['make', '--help'])).output, /music-grid steps \[GRID\]/);
  assert.deepEqual(await command(['--version']), { status: 0, output: VERSION });
});

test('the process reads standard input, and exits with the status', () => {
  const args = ['--import', 'tsx', 'src/cli/main.ts', 'solve'];
  const { status, stdout } = spawnSync(process.execPath, args, { input: NO_SOLUTION, encoding: 'utf8' });
  assert.deepEqual([status, stdout], [1, 'No solution.\n']);
});
