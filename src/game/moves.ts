// What a player can do to a game. `write` and `fillNotes` return the same game if they change nothing, so callers can
// compare by identity.
import { candidates, EMPTY, type Board } from '../engine/board/board.js';
import { blockers } from '../engine/board/clashes.js';
import { symbolForKey } from '../engine/board/symbols.js';
import {
  squaresOf,
  FRESH_TALLY,
  hasProgress,
  playedSquares,
  withTally,
  type Game,
  type Square,
} from './game.js';
import { recordEdit } from './history.js';

export type RefusalReason = 'given' | 'not-a-symbol' | 'conflict';

export interface Refusal {
  readonly reason: RefusalReason;
  /** The cells that already hold the symbol. */
  readonly conflicts: readonly number[];
}

export interface Entry {
  readonly cell: number;
  /** Null clears the cell. */
  readonly character: string | null;
  readonly asNote?: boolean;
  readonly allowClash?: boolean;
}

/** A refused clash still counts as a mistake, so a refusal comes with a game too. */
export interface Outcome {
  readonly game: Game;
  readonly refusal?: Refusal;
}

function move(game: Game, squares: Square[]): Game {
  return withTally(recordEdit(game, { squares }), { moves: game.tally.moves + 1 });
}

function place(game: Game, cell: number, symbol: number, allowClash: boolean): Outcome {
  const { board, squares, tally } = game;
  if (board.cells[cell] === symbol) return { game };
  const conflicts = blockers(board, cell, symbol);
  const counted = conflicts.length > 0 ? withTally(game, { mistakes: tally.mistakes + 1 }) : game;
  if (conflicts.length > 0 && !allowClash)
    return { game: counted, refusal: { reason: 'conflict', conflicts } };

  const turn = Math.max(...squares.map((square) => square.turn)) + 1;
  // Placing a letter removes its notes from the cell's peers. A letter that clashes is plainly wrong, so it leaves
  // them alone.
  const peers = conflicts.length > 0 ? [] : board.layout.peers[cell];
  const tidied = peers.map((peer) => ({ ...squares[peer], notes: squares[peer].notes & ~(1 << symbol) }));
  return { game: move(counted, [{ cell, symbol, notes: 0, turn }, ...tidied]) };
}

function clear(game: Game, cell: number): Game {
  const squares = [{ cell, symbol: EMPTY, notes: 0, turn: 0 }];
  return game.board.cells[cell] === EMPTY ? recordEdit(game, { squares }) : move(game, squares);
}

/** A note is not checked against the rule, and is no move. */
function toggleNote(game: Game, cell: number, symbol: number): Game {
  const square = game.squares[cell];
  if (square.symbol !== EMPTY) return game;
  return recordEdit(game, { squares: [{ ...square, notes: square.notes ^ (1 << symbol) }] });
}

/** The player's one way to write in a cell. */
export function write(game: Game, { cell, character, asNote = false, allowClash = false }: Entry): Outcome {
  if (game.givens.cells[cell] !== EMPTY) return { game, refusal: { reason: 'given', conflicts: [] } };
  if (character === null) return { game: clear(game, cell) };
  const symbol = symbolForKey(game.givens.symbols, character);
  if (symbol < 0) return { game, refusal: { reason: 'not-a-symbol', conflicts: [] } };
  return asNote ? { game: toggleNote(game, cell, symbol) } : place(game, cell, symbol, allowClash);
}

/** Notes what fits in each empty cell. One that has notes keeps them: they are the player's work. */
export function fillNotes(game: Game): Game {
  const fits = candidates(game.board);
  const squares = game.squares.map((square) => ({ ...square, notes: square.notes || fits[square.cell] }));
  return recordEdit(game, { squares });
}

/** Resetting a fresh game adds nothing to the history, so after a double click one undo still brings the game back. */
export function reset(game: Game): Game {
  if (!game.tally.started && playedSquares(game).length === 0) return withTally(game, FRESH_TALLY);
  return recordEdit(game, { squares: squaresOf(game.givens), tally: FRESH_TALLY });
}

export function reveal(game: Game, solution: Board): Game {
  return withTally(recordEdit(game, { squares: squaresOf(solution) }), { ending: 'revealed' });
}

/**
 * Puts another position on the board, for the element's `value`. If the player has made any progress, undo brings
 * that back.
 */
export function loadPosition(game: Game, position: Board): Game {
  const loaded = recordEdit(game, { squares: squaresOf(position) });
  return hasProgress(game) ? loaded : { ...loaded, past: [] };
}
