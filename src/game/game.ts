// One game as an immutable value. Candidates and whether it is solved are not stored, but worked out from the cells.
import { withCells, type Board } from '../engine/board/board.js';
import type { HintLevel } from './options.js';

/** The counts of one game, which the `solved` event reports. */
export interface Tally {
  /** The player has done something in this game. */
  readonly started: boolean;
  readonly moves: number;
  /** Clashing letters that were tried, refused or not. */
  readonly mistakes: number;
  readonly stepsShown: number;
  /** The highest hint level that was used. */
  readonly hintLevel: HintLevel;
  readonly elapsedMs: number;
  /** Once this is set, the game raises no further `solved`. */
  readonly ending: 'solved' | 'revealed' | null;
  /** The rings have held the right word, so the game raises no further `word-found`. */
  readonly wordFound?: true;
}

/** One cell with everything that it holds. */
export interface Square {
  readonly cell: number;
  readonly symbol: number;
  /** The symbols that are noted in it, one bit for each. */
  readonly notes: number;
  /** The notes that a letter in this cell, or in line with it, has removed. They come back when it leaves. */
  readonly hiddenNotes?: number;
  /**
   * When the player placed the symbol: a later move has a higher number. It is 0 for a given, an empty cell, and a
   * symbol that came from Reveal or from `value`.
   */
  readonly turn: number;
}

/** The puzzle that a game is played on. */
export interface GamePuzzle {
  readonly givens: Board;
  /**
   * False for the original puzzle, which is the one that the attributes name. True for one that stands in its place,
   * such as one from the New button.
   */
  readonly isReplacement: boolean;
}

/** One entry of the history: what to write to reach the state before or after this one. */
export interface Edit {
  readonly squares: readonly Square[];
  /** Present if the edit leads into another game, such as the one before a reset. */
  readonly tally?: Tally;
  /** Present if the edit leads to another puzzle. `squares` are then written on that puzzle's givens. */
  readonly puzzle?: GamePuzzle;
}

export interface Game extends GamePuzzle {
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

export function squaresOf({ cells }: Board): Square[] {
  return cells.map((symbol, cell) => ({ cell, symbol, notes: 0, turn: 0 }));
}

export function startGame(givens: Board, isReplacement = false): Game {
  const squares = squaresOf(givens);
  return { givens, isReplacement, board: givens, squares, tally: FRESH_TALLY, past: [], future: [] };
}

export function withTally(game: Game, change: Partial<Tally>): Game {
  return { ...game, tally: { ...game.tally, ...change } };
}

/** The squares that hold a symbol or a note of the player's. */
export function playedSquares({ squares, givens }: Game): Square[] {
  return squares.filter(
    ({ cell, symbol, notes, hiddenNotes }) => notes || hiddenNotes || symbol !== givens.cells[cell],
  );
}

/** Whether the game holds anything that the player could lose: an action, a letter, a note or any history. */
export function hasProgress(game: Game): boolean {
  return game.tally.started || game.past.length + game.future.length + playedSquares(game).length > 0;
}

/** Whether this is the original puzzle, with nothing done on it yet. Undo may still reach earlier games. */
export function isUnplayedOriginal(game: Game): boolean {
  const ownPast = game.past.at(-1)?.puzzle ? [] : game.past;
  return !game.isReplacement && !hasProgress({ ...game, past: ownPast });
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
  const { givens, isReplacement } = edit.puzzle ?? game;
  const squares = edit.puzzle ? squaresOf(givens) : [...game.squares];
  for (const square of edit.squares) squares[square.cell] = square;
  const cells = squares.map(({ symbol }) => symbol);
  return {
    next: {
      ...game,
      givens,
      isReplacement,
      squares,
      board: withCells(givens, cells),
      tally: edit.tally ?? game.tally,
    },
    inverse: {
      squares: edit.puzzle ? playedSquares(game) : edit.squares.map(({ cell }) => game.squares[cell]),
      tally: edit.tally && game.tally,
      puzzle: edit.puzzle && { givens: game.givens, isReplacement: game.isReplacement },
    },
  };
}
