// Picks the command, and turns bad input into a message and an exit status.
import { excerpt, PuzzleError } from '../engine/errors.js';
import { VERSION } from '../version.js';
import { make } from './make.js';
import { readPuzzle, type ReadInput } from './read-puzzle.js';
import { InputError, STATUS, type Result } from './result.js';
import { solve } from './solve.js';
import { steps } from './steps.js';

const HELP = `Makes, solves and explains puzzles in which no letter repeats in a row, a column or any diagonal.

  music-grid make WORD [options]     a puzzle whose rings spell the word or phrase
  music-grid solve [GRID] [options]  a solution, and whether there are none, one or many
  music-grid steps [GRID] [options]  the solve, step by step
  music-grid --help | --version

Options of make:
  --level N          1 to 7; 1 by default
  --difficulty NAME  starter, easy, medium, hard or expert; --level wins over it
  --seed TEXT        the same seed always gives the same puzzle
  --size N           4 to 13 rows
  --symbols LETTERS  a puzzle without walls or rings, in place of WORD
  --locale TAG       the word's language, for its capitals
  --clue TEXT        shown with the puzzle, except in svg
  --solution         includes the solution, except in html
  --format NAME      text (the default), json, svg or html

Options of solve and steps:
  --symbols LETTERS  the letters of the grid; MUSIC by default
  --word WORD        takes the letters from a word, in the language of --locale
  --rings CELLS      the cells that spell the word, as in "r1c2 r4c4 r2c6"
  --format NAME      text (the default) or json

A GRID is its rows, with a dot for an empty cell and # for a wall. Without one, standard input is read. That may be
the text or the JSON that make writes.

  music-grid make Violin --level 4 --seed 2027 --clue "Four strings" --format html
  music-grid solve "....M/....U/...../...../S.I.."
  music-grid make Violin | music-grid steps

The exit status is 0, 1 if there is no solution, or 2 for bad input.`;

async function runCommand([command, ...args]: string[], readInput: ReadInput): Promise<Result> {
  const has = (...flags: string[]): boolean => [command, ...args].some((arg) => flags.includes(arg));
  if (command === 'help' || has('--help', '-h')) return { status: STATUS.done, output: HELP };
  if (has('--version', '-v')) return { status: STATUS.done, output: VERSION };
  if (command === 'make') return make(args);
  if (command === 'solve') return solve(await readPuzzle(args, readInput));
  if (command === 'steps') return steps(await readPuzzle(args, readInput));
  const found = command === undefined ? '' : `, not "${excerpt(command)}"`;
  throw new InputError(`Begin with make, solve or steps${found}. See music-grid --help.`);
}

function isParseArgsError(error: unknown): error is Error {
  return error instanceof TypeError && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
}

export async function run(args: string[], readInput: ReadInput): Promise<Result> {
  try {
    return await runCommand(args, readInput);
  } catch (error) {
    if (error instanceof InputError || error instanceof PuzzleError)
      return { status: STATUS.badInput, note: error.message };
    if (!isParseArgsError(error)) throw error;
    // Node goes on to advise on positional arguments, which is seldom what was meant.
    return {
      status: STATUS.badInput,
      note: `${error.message.replace(/\.? To specify a positional.*/s, '')} (see music-grid --help)`,
    };
  }
}
