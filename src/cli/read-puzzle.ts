// Reads the arguments that `solve` and `steps` share.
import { parseArgs } from 'node:util';
import { cleanText } from '../engine/board/symbols.js';
import { parsePuzzle, PuzzleError, type Puzzle } from '../engine/index.js';
import { InputError, readFormat } from './result.js';

export type ReadInput = () => Promise<string>;

export interface PuzzleToSolve {
  readonly puzzle: Puzzle;
  readonly format: 'text' | 'json';
}

interface Fields {
  readonly givens: string;
  readonly symbols?: string;
  readonly rings?: string;
}

const TEXT = { type: 'string' } as const;
const OPTIONS = { symbols: TEXT, word: TEXT, locale: TEXT, rings: TEXT, format: TEXT };
const OPTION = /^(--[a-z]{2,}(=.*)?|-[a-z]|--?)$/s;

/** A grid whose empty cells are hyphens would be taken for an option. Its reader passes over a space in front. */
function protectGrid(arg: string): string {
  return arg.startsWith('-') && !OPTION.test(arg) ? ` ${arg}` : arg;
}

/** The text may be a grid alone, or what `make` wrote. */
function readFields(text: string): Fields {
  if (/^\s*\{\s*"/.test(text)) {
    try {
      const { givens, symbols, rings } = JSON.parse(text);
      if (typeof givens === 'string') return { givens, symbols, rings };
    } catch {
      // The message below covers broken JSON too.
    }
    throw new InputError('JSON must be whole, and have "givens" as text, as make writes it.');
  }
  const field = (name: string): string | undefined => new RegExp(`^\\s*${name}: *(.+)`, 'im').exec(text)?.[1];
  const grid = text.replace(/^ *(symbols|rings):.*\r?\n?/gim, '');
  return { givens: field('givens') ?? grid, symbols: field('symbols'), rings: field('rings') };
}

export async function readPuzzle(args: string[], readInput: ReadInput): Promise<PuzzleToSolve> {
  const { values, positionals } = parseArgs({
    args: args.map(protectGrid),
    options: OPTIONS,
    allowPositionals: true,
  });
  const { format: formatName, ...settings } = values;
  const format = readFormat(['text', 'json'], formatName);
  const typed = positionals.join(' ');
  const text = cleanText(typed && typed !== '-' ? typed : await readInput());
  if (!text.trim())
    throw new InputError(
      'Give a grid, such as "....M/....U/...../...../S.I..", or send one to standard input.',
    );
  const { givens, ...options } = { ...readFields(text), ...settings };
  try {
    return { puzzle: parsePuzzle(givens, options), format };
  } catch (error) {
    const hasDefaultSymbols = !options.symbols && !options.word;
    if (!hasDefaultSymbols || !(error instanceof PuzzleError) || error.code !== 'unknown-symbol') throw error;
    throw new InputError(`${error.message} For other letters, use --symbols or --word.`);
  }
}
