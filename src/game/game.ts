// One game as an immutable value. The cells are the truth: candidates and "solved" are derived from them.
import { withCells, type Board } from '../engine/board/board.js';
import type { HintLevel } from './options.js';

export interface Tally {
  /** The player has done something in this game. */
  readonly started: boolean;
  readonly moves: number;
  /** Clashing letters that were tried, refused or not. */
  readonly mistakes: number;
  readonly stepsShown: number;
  /** The highest used. */
  readonly hintLevel: HintLevel;
  readonly elapsedMs: number;
  /** Once this is set, the game raises no further `solved`. */
  readonly ending: 'solved' | 'revealed' | null;
  /** The rings have held the right word, so the game raises no further `word-found`. */
  readonly wordFound?: true;
}

/** All that one cell holds. */
export interface Square {
  readonly cell: number;
  readonly symbol: number;
  /** A mask of symbols. */
  readonly notes: number;
  /** Orders the player's symbols, earliest first. */
  readonly turn: number;
}

export interface Deal {
  readonly givens: Board;
  /** It is played in place of the puzzle that the attributes name. */
  readonly dealt: boolean;
}

/** What to write to get to a neighbouring state. */
export interface Edit {
  readonly squares: readonly Square[];
  /** Only where the other state is another game. */
  readonly tally?: Tally;
  /** Only where it is another puzzle: `squares` are then written on its bare givens. */
  readonly deal?: Deal;
}

export interface Game extends Deal {
  readonly board: Board;
  /** One for each cell. */
  readonly squares: readonly Square[];
  readonly tally: Tally;
  /** A pause is no edit, so undo and redo leave it alone. */
  readonly isPaused?: boolean;
  /** In both lists the next edit to apply is the last. */
  readonly past: readonly Edit[];
  readonly future: readonly Edit[];
}

export const FRESH_TALLY: Tally = {
  started: false,
  moves: 0,
  mistakes: 0,
  stepsShown: 0,
  hintLevel: 'none',
  elapsedMs: 0,
  ending: null,
};

export function bareSquares({ cells }: Board): Square[] {
  return cells.map((symbol, cell) => ({ cell, symbol, notes: 0, turn: 0 }));
}

export function startGame(givens: Board, dealt = false): Game {
  const squares = bareSquares(givens);
  return { givens, dealt, board: givens, squares, tally: FRESH_TALLY, past: [], future: [] };
}

export function withTally(game: Game, change: Partial<Tally>): Game {
  return { ...game, tally: { ...game.tally, ...change } };
}

/** The squares that hold a symbol or a note of the player's. */
export function playedSquares({ squares, givens }: Game): Square[] {
  return squares.filter(({ cell, symbol, notes }) => notes !== 0 || symbol !== givens.cells[cell]);
}

/** Whether there is anything in the game to lose. */
export function isTouched(game: Game): boolean {
  return game.tally.started || game.past.length + game.future.length + playedSquares(game).length > 0;
}

/** The attributes' own puzzle, with nothing done since it came up. Earlier games may lie behind it. */
export function isJustBegun(game: Game): boolean {
  const ownPast = game.past.at(-1)?.deal ? [] : game.past;
  return !game.dealt && !isTouched({ ...game, past: ownPast });
}

export function sameBoard(first: Board, second: Board): boolean {
  const sameItems = <Item>(some: readonly Item[], others: readonly Item[]): boolean =>
    some.length === others.length && some.every((item, index) => item === others[index]);
  return (
    sameItems(first.cells, second.cells) &&
    sameItems(first.symbols, second.symbols) &&
    sameItems(first.rings?.flat() ?? [], second.rings?.flat() ?? [])
  );
}

/** The game after the edit, and the edit that takes it back. The history is left as it is. */
export function applyEdit(game: Game, edit: Edit): { next: Game; inverse: Edit } {
  const { givens, dealt } = edit.deal ?? game;
  const squares = edit.deal ? bareSquares(givens) : [...game.squares];
  for (const square of edit.squares) squares[square.cell] = square;
  const cells = squares.map(({ symbol }) => symbol);
  return {
    next: {
      ...game,
      givens,
      dealt,
      squares,
      board: withCells(givens, cells),
      tally: edit.tally ?? game.tally,
    },
    inverse: {
      squares: edit.deal ? playedSquares(game) : edit.squares.map(({ cell }) => game.squares[cell]),
      tally: edit.tally && game.tally,
      deal: edit.deal && { givens: game.givens, dealt: game.dealt },
    },
  };
}
