// Checks on what programs pass in. TypeScript rules most of this out; JavaScript and JSON do not.
import { excerpt, PuzzleError } from './errors.js';
import { checkRule, EMPTY, readSize, type Puzzle } from './puzzle.js';
import { parseSymbols } from './symbols.js';

function badArgument(wanted: string, found: unknown): PuzzleError {
  return new PuzzleError(
    'bad-argument',
    { wanted, found: excerpt(found) },
    'Expected {wanted}, but got {found}.',
  );
}

export function readText(text: string): string {
  if (typeof text === 'string') return text;
  throw badArgument('text', text);
}

export function readLimit(limit: number): number {
  if (limit === Infinity || (Number.isInteger(limit) && limit > 0)) return limit;
  throw badArgument('a limit that is a whole number above 0', limit);
}

let lastWord: { text: string; symbols: readonly string[] } | undefined;

/** Programs pass the same word again and again, and reading it costs more than solving a small board. */
export function readSymbols(text: string): readonly string[] {
  if (!lastWord || lastWord.text !== text) lastWord = { text, symbols: parseSymbols(readText(text)) };
  return lastWord.symbols;
}

/** Each puzzle that cannot change is checked once, and maps to its checked copy. */
const checked = new WeakMap<Puzzle, Puzzle>();

/** A puzzle may have come by way of JSON, a worker or the caller's own code, so it is checked as grid text is. */
export function trusted(puzzle: Puzzle): Puzzle {
  const known = checked.get(puzzle);
  if (known) return known;
  const notAPuzzle = (): PuzzleError => badArgument('a puzzle from parsePuzzle or generate', puzzle);
  if (!Array.isArray(puzzle?.symbols) || !Array.isArray(puzzle.cells)) throw notAPuzzle();
  const size = readSize(puzzle.size);
  const symbols = readSymbols(puzzle.symbols.join(''));
  const cells = [...puzzle.cells];
  const isCell = (symbol: number): boolean =>
    Number.isInteger(symbol) && symbol >= EMPTY && symbol < symbols.length;
  if (cells.length !== size * size || !cells.every(isCell)) throw notAPuzzle();

  // Left unfrozen: engines read a frozen array more slowly.
  const copy = checkRule({ size, symbols, cells });
  if ([puzzle, puzzle.cells, puzzle.symbols].every(Object.isFrozen)) checked.set(puzzle, copy);
  return copy;
}

/** Spares a puzzle that the engine has just made from being checked. */
export function vouchFor(puzzle: Puzzle): Puzzle {
  checked.set(puzzle, { ...puzzle, cells: [...puzzle.cells] });
  return puzzle;
}
