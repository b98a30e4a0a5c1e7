// What a player can do to a game. `write` and `fillNotes` return the same game if they change nothing, so callers can
// compare by identity.
import { candidates, EMPTY, withCells, type Board } from '../engine/board/board.js';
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
import { hideNotes, showNotes, withNotes } from './notes.js';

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
  /** Cells whose letters are about to be typed over, and so are erased if they stand in this one's way. */
  readonly givingWay?: readonly number[];
}

/** A refused clash still counts as a mistake, so a refusal comes with a game too. */
export interface Outcome {
  readonly game: Game;
  readonly refusal?: Refusal;
}

function move(game: Game, squares: readonly Square[]): Game {
  return withTally(recordEdit(game, { squares }), { moves: game.tally.moves + 1 });
}

/** The squares without the letters in `cells`, and with the notes back that those letters removed. */
function withoutLetters({ board, squares }: Game, cells: readonly number[]): Square[] {
  const emptied = squares.map((square) =>
    cells.includes(square.cell) ? { ...square, symbol: EMPTY, turn: 0 } : square,
  );
  const fits = candidates(
    withCells(
      board,
      emptied.map(({ symbol }) => symbol),
    ),
  );
  return emptied.map((square) => showNotes(square, fits[square.cell]));
}

function place(game: Game, symbol: number, { cell, allowClash, givingWay = [] }: Entry): Outcome {
  const { board, tally } = game;
  if (board.cells[cell] === symbol) return { game };
  const inTheWay = blockers(board, cell, symbol);
  const conflicts = inTheWay.filter((other) => !givingWay.includes(other));
  const counted = conflicts.length > 0 ? withTally(game, { mistakes: tally.mistakes + 1 }) : game;
  if (conflicts.length > 0 && !allowClash)
    return { game: counted, refusal: { reason: 'conflict', conflicts } };

  const turn = Math.max(...game.squares.map((square) => square.turn)) + 1;
  const squares = withoutLetters(game, [cell, ...inTheWay.filter((other) => givingWay.includes(other))]);
  squares[cell] = { ...hideNotes(squares[cell], squares[cell].notes), symbol, turn };
  // A letter that clashes is plainly wrong, so it leaves the notes of its lines alone.
  const peers = conflicts.length > 0 ? [] : board.layout.peers[cell];
  for (const peer of peers) squares[peer] = hideNotes(squares[peer], 1 << symbol);
  return { game: move(counted, squares) };
}

/** Takes letters off the board, as one move. */
export function takeOut(game: Game, cells: readonly number[]): Game {
  return move(game, withoutLetters(game, cells));
}

function clear(game: Game, cell: number): Game {
  const square = game.squares[cell];
  if (square.symbol !== EMPTY) return takeOut(game, [cell]);
  return square.notes ? recordEdit(game, { squares: [withNotes(square, 0, 0)] }) : game;
}

/** A note is not checked against the rule, and is no move. */
function toggleNote(game: Game, cell: number, symbol: number): Game {
  const square = game.squares[cell];
  if (square.symbol !== EMPTY) return game;
  const { notes, hiddenNotes = 0 } = square;
  const note = 1 << symbol;
  return recordEdit(game, { squares: [withNotes(square, notes ^ note, hiddenNotes & ~note)] });
}

/** The player's one way to write in a cell. */
export function write(game: Game, entry: Entry): Outcome {
  const { cell, character, asNote } = entry;
  if (game.givens.cells[cell] !== EMPTY) return { game, refusal: { reason: 'given', conflicts: [] } };
  if (character === null) return { game: clear(game, cell) };
  const symbol = symbolForKey(game.givens.symbols, character);
  if (symbol < 0) return { game, refusal: { reason: 'not-a-symbol', conflicts: [] } };
  return asNote ? { game: toggleNote(game, cell, symbol) } : place(game, symbol, entry);
}

/**
 * Notes what fits in each empty cell. One that has notes keeps them: they are the player's work. This shows as much
 * as letter hints do, and counts as those.
 */
export function fillNotes(game: Game): Game {
  const fits = candidates(game.board);
  const fitsGivens = candidates(game.givens);
  // A cell that holds a letter of the player's gets hidden notes, which show if that letter leaves.
  const squares = game.squares
    .filter(({ symbol, notes, hiddenNotes }) => (symbol === EMPTY ? !notes : !hiddenNotes))
    .map((square) => withNotes(square, fits[square.cell], fitsGivens[square.cell] & ~fits[square.cell]));
  if (!squares.some(({ notes }) => notes)) return game;
  const filled = recordEdit(game, { squares });
  return game.tally.ending ? filled : withTally(filled, { hintLevel: 'letters' });
}

/** Removes the notes that a step has proved wrong. `ruledOut` has a mask for each cell. */
export function strikeNotes(game: Game, ruledOut: readonly number[]): Game {
  const squares = game.squares.map((square) => ({ ...square, notes: square.notes & ~ruledOut[square.cell] }));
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
