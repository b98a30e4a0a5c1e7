// One game as an immutable value. The cells are the truth: candidates and "solved" are derived from them.
import { EMPTY, withCells, type Board as Puzzle } from '../engine/board/board.js';

const HISTORY_LIMIT = 1000;

export interface Tally {
  readonly moves: number;
  readonly stepsShown: number;
  /** The highest used, as an index into HINT_LEVELS. */
  readonly hintLevel: number;
  readonly elapsedMs: number;
  /** Once this is set, the game raises no further `solved`. */
  readonly ending: 'solved' | 'revealed' | null;
}

/** All that a cell holds. `notes` is a mask of symbols; `turn` orders the player's symbols, earliest first. */
export type Square = readonly [cell: number, symbol: number, notes: number, turn: number];

/** What to write to get to a neighbouring state. Only a reset carries a tally. */
export interface Edit {
  readonly squares: readonly Square[];
  readonly tally?: Tally;
}

export interface Game {
  readonly givens: Puzzle;
  readonly board: Puzzle;
  /** One for each cell. */
  readonly squares: readonly Square[];
  readonly tally: Tally;
  /** In both lists the next edit to apply is the last. */
  readonly past: readonly Edit[];
  readonly future: readonly Edit[];
}

const FRESH_TALLY: Tally = { moves: 0, stepsShown: 0, hintLevel: 0, elapsedMs: 0, ending: null };

function bareSquares({ cells }: Pick<Puzzle, 'cells'>): Square[] {
  return cells.map((symbol, cell) => [cell, symbol, 0, 0]);
}

export function startGame(givens: Puzzle): Game {
  return { givens, board: givens, squares: bareSquares(givens), tally: FRESH_TALLY, past: [], future: [] };
}

export function isSolved({ board }: Game): boolean {
  return !board.cells.includes(EMPTY);
}

export function withTally(game: Game, change: Partial<Tally>): Game {
  return { ...game, tally: { ...game.tally, ...change } };
}

/** The game after the edit, and the edit that takes it back. */
export function applyEdit(game: Game, edit: Edit): [Game, Edit] {
  const squares = [...game.squares];
  for (const square of edit.squares) squares[square[0]] = square;
  const cells = squares.map((square) => square[1]);
  return [
    { ...game, squares, board: withCells(game.givens, cells), tally: edit.tally ?? game.tally },
    { squares: edit.squares.map(([cell]) => game.squares[cell]), tally: edit.tally && game.tally },
  ];
}

/** Writes the squares as one step of the history. Gives the same game if there is nothing to write. */
export function record(game: Game, squares: readonly Square[], tally?: Tally): Game {
  const changed = squares.filter((square) => `${square}` !== `${game.squares[square[0]]}`);
  if (!changed.length && !tally) return game;
  const [next, back] = applyEdit(game, { squares: changed, tally });
  return { ...next, past: [...game.past, back].slice(-HISTORY_LIMIT), future: [] };
}

export function undo(game: Game): Game {
  const edit = game.past.at(-1);
  if (!edit) return game;
  const [next, back] = applyEdit(game, edit);
  return { ...next, past: game.past.slice(0, -1), future: [...game.future, back] };
}

export function redo(game: Game): Game {
  const turnAround = (turned: Game): Game => ({ ...turned, past: turned.future, future: turned.past });
  return game.future.length ? turnAround(undo(turnAround(game))) : game;
}

/** Resetting an untouched game adds nothing to the history, so one undo still mends a double click. */
export function reset(game: Game): Game {
  const start = bareSquares(game.givens);
  const { moves, stepsShown, ending } = game.tally;
  const touched = moves || stepsShown || ending || record(game, start) !== game;
  return touched ? record(game, start, FRESH_TALLY) : withTally(game, FRESH_TALLY);
}

export function reveal(game: Game, cells: readonly number[]): Game {
  return withTally(record(game, bareSquares({ cells })), { ending: 'revealed' });
}

/** The same game at another position, without the notes and history of the old one. */
export function loadPosition(game: Game, board: Puzzle): Game {
  return { ...startGame(board), givens: game.givens, tally: game.tally };
}
