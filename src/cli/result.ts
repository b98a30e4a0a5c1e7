// What a command gives back, and the pieces of output that the commands share.
import { characters } from '../engine/board/symbols.js';
import { excerpt } from '../engine/errors.js';
import { formatPuzzle, type Puzzle } from '../engine/index.js';

export const STATUS = { done: 0, noSolution: 1, badInput: 2 } as const;

export interface Result {
  readonly status: number;
  /** For standard output. */
  readonly output?: string;
  /** For standard error. */
  readonly note?: string;
}

/** Input that the command cannot use. The engine's own refusals are `PuzzleError`s. */
export class InputError extends Error {}

export function readFormat<Format extends string>(formats: readonly Format[], text = 'text'): Format {
  const format = formats.find((name) => name === text.toLowerCase());
  if (format) return format;
  throw new InputError(`--format must be one of ${formats.join(', ')}, not "${excerpt(text)}".`);
}

export function toJson(value: object): string {
  return JSON.stringify(value, null, 2);
}

/** A line of `Name: value` for each field that has a value. */
export function writeFields(fields: Readonly<Record<string, string | number | null | undefined>>): string {
  return Object.entries(fields)
    .filter(([, value]) => value != null)
    .map(([name, value]) => `${name}: ${String(value).replace(/\s+/g, ' ')}`)
    .join('\n');
}

/** A row to a line, with a space between cells. */
export function writeRows(puzzle: Puzzle): string {
  return formatPuzzle(puzzle)
    .split('/')
    .map((row) => characters(row).join(' '))
    .join('\n');
}
