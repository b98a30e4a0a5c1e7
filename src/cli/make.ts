import { parseArgs } from 'node:util';
import { spellWord } from '../engine/board/marks.js';
import { findDifficulty } from '../engine/generate/difficulty.js';
import {
  formatPuzzle,
  formatRings,
  generate,
  recipeOf,
  solve,
  type GenerateOptions,
} from '../engine/index.js';
import { renderHtml, renderSvg } from '../render/index.js';
import { InputError, readFormat, STATUS, toJson, writeFields, writeRows, type Result } from './result.js';

const TEXT = { type: 'string' } as const;
const OPTIONS = {
  level: TEXT,
  difficulty: TEXT,
  seed: TEXT,
  size: TEXT,
  symbols: TEXT,
  locale: TEXT,
  clue: TEXT,
  format: TEXT,
  solution: { type: 'boolean' },
} as const;

export function make(args: string[]): Result {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const { clue, format: formatName, solution: wantsSolution, ...settings } = values;
  const format = readFormat(['text', 'json', 'svg', 'html'], formatName);
  const word = positionals.join(' ') || undefined;
  if ((word === undefined) === (settings.symbols === undefined)) {
    throw new InputError('Give either a word or --symbols, as in: music-grid make Violin');
  }
  if (wantsSolution && format === 'html')
    throw new InputError('A tag holds no answer. Use --solution with text, json or svg.');

  // The engine reads numbers from text too, and so can quote what was typed.
  const options = { ...settings, word } as GenerateOptions;
  const recipe = recipeOf(options);
  const puzzle = generate(options);
  const { size, difficulty } = recipe;
  const level = recipe.kind === 'word' ? recipe.level : undefined;
  const solution = wantsSolution ? solve(puzzle) : undefined;
  const [symbols, givens, rings] = [puzzle.symbols.join(''), formatPuzzle(puzzle), formatRings(puzzle)];
  const spelled = solution && spellWord(solution);

  const writers = {
    svg: () => renderSvg(puzzle, { solution: wantsSolution }),
    html: () => renderHtml(puzzle, { clue, attributes: { lang: settings.locale } }),
    json: () =>
      toJson({
        givens,
        symbols,
        rings,
        size,
        difficulty,
        level,
        clue,
        solution: solution && formatPuzzle(solution),
        word: spelled,
      }),
    text: () => {
      const fields = {
        Clue: clue,
        Level: level,
        Difficulty: difficulty,
        Symbols: symbols,
        Givens: givens,
        Rings: rings,
        Word: spelled,
      };
      return [writeRows(puzzle), ...(solution ? [writeRows(solution)] : []), writeFields(fields)].join(
        '\n\n',
      );
    },
  };
  const isAsAsked = settings.level
    ? Number(settings.level) === level
    : findDifficulty(settings.difficulty ?? difficulty) === difficulty;
  const note = isAsAsked
    ? undefined
    : `The nearest that this word has on ${size}×${size} is ${level ? `level ${level}, ${difficulty}` : 'a starter'}.`;
  return { status: STATUS.done, output: writers[format](), note };
}
