// A save is text that anything may have changed, so each part of it is checked before it is played.
import { EMPTY, type Board } from '../../engine/board/board.js';
import { applyEdit, type Edit, type Game, type Square, type Tally } from '../../game/game.js';
import { HINT_LEVELS } from '../../game/options.js';

function isCount(value: number, limit = Infinity): boolean {
  return Number.isInteger(value) && value >= 0 && value < limit;
}

export function isValidTally({ moves, mistakes, stepsShown, elapsedMs, hintLevel, ending }: Tally): boolean {
  return (
    [moves, mistakes, stepsShown, elapsedMs].every((count) => isCount(count)) &&
    HINT_LEVELS.includes(hintLevel) &&
    [null, 'solved', 'revealed'].includes(ending)
  );
}

/** Whether a player could have written the square on this board. */
export function isValidSquare(
  { cells, symbols }: Board,
  { cell, symbol, notes, turn, hiddenNotes = 0 }: Square,
): boolean {
  return (
    cells[cell] === EMPTY &&
    isCount(cell) &&
    (symbol === EMPTY || isCount(symbol, symbols.length)) &&
    isCount(notes, 1 << symbols.length) &&
    isCount(hiddenNotes, 1 << symbols.length) &&
    isCount(turn)
  );
}

/** Throws unless the edit keeps to the board and its givens. */
export function applyChecked(game: Game, edit: Edit): Game {
  const { givens } = edit.puzzle ?? game;
  const isValid =
    edit.squares.every((square) => isValidSquare(givens, square)) && isValidTally(edit.tally ?? game.tally);
  if (!isValid) throw new RangeError('The save is damaged.');
  return applyEdit(game, edit).next;
}

/** Decodes a history from the present outwards, and stops at the first damaged entry, so that the nearer ones survive. */
export function readValidHistory<Stored>(
  game: Game,
  entries: readonly Stored[],
  decode: (entry: Stored) => Edit,
  apply: (game: Game, edit: Edit) => Game = applyChecked,
): Edit[] {
  const edits: Edit[] = [];
  let reached = game;
  try {
    for (const entry of [...entries].reverse()) {
      const edit = decode(entry);
      reached = apply(reached, edit);
      edits.unshift(edit);
    }
  } catch {
    // The entries that were read before the damage are valid.
  }
  return edits;
}
