import { blockers } from '../engine/board/clashes.js';
import { EMPTY } from '../engine/board/board.js';
import { findSymbol } from '../engine/board/symbols.js';
import { isSolved, record, withTally, type Game, type Square } from './game.js';

export type RefusalReason = 'given' | 'not-a-symbol' | 'conflict';

export interface Refusal {
  readonly reason: RefusalReason;
  /** The cells that already hold the symbol. */
  readonly conflicts: readonly number[];
}

function move(game: Game, squares: Square[]): Game {
  const next = record(game, squares);
  const { moves, ending } = game.tally;
  return withTally(next, { moves: moves + 1, ending: ending ?? (isSolved(next) ? 'solved' : null) });
}

function place(game: Game, cell: number, symbol: number): Game | Refusal {
  const { board, squares } = game;
  if (board.cells[cell] === symbol) return game;
  const conflicts = blockers(board, cell, symbol);
  if (conflicts.length) return { reason: 'conflict', conflicts };
  const turn = Math.max(...squares.map((square) => square[3])) + 1;
  const tidied = board.layout.peers[cell].map((peer): Square => {
    const [, held, notes, heldTurn] = squares[peer];
    return [peer, held, notes & ~(1 << symbol), heldTurn];
  });
  return move(game, [[cell, symbol, 0, turn], ...tidied]);
}

/**
 * The player's one way to write in a cell: a character, or null to clear it. Gives the same game
 * where that changes nothing. A note is not checked against the rule, and is no move.
 */
export function write(game: Game, cell: number, character: string | null, asNote = false): Game | Refusal {
  const [, held, notes] = game.squares[cell];
  if (game.givens.cells[cell] !== EMPTY) return { reason: 'given', conflicts: [] };
  if (character === null) return (held === EMPTY ? record : move)(game, [[cell, EMPTY, 0, 0]]);
  const symbol = findSymbol(game.givens.symbols, character);
  if (symbol === EMPTY) return { reason: 'not-a-symbol', conflicts: [] };
  if (!asNote) return place(game, cell, symbol);
  return held === EMPTY ? record(game, [[cell, EMPTY, notes ^ (1 << symbol), 0]]) : game;
}
