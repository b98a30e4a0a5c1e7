// Undo and redo, and the ways to replace a game so that undo brings it back.
import { applyEdit, playedSquares, type Edit, type Game, type Square } from './game.js';

const HISTORY_LIMIT = 1000;

/**
 * A new move discards what could be redone. If that includes a whole game with letters or notes in it, that game is
 * first moved into the undo history, so that it is not lost.
 */
export function keepUndoneGames(game: Game): Game {
  const laterGames = game.future.slice(0, game.future.findLastIndex((edit) => edit.tally) + 1);
  const holdsPlay = laterGames.some(({ squares }) =>
    squares.some(({ symbol, notes }) => symbol >= 0 || notes),
  );
  return holdsPlay ? joinGames(game.future.reduce(redo, game), withoutHistory(game)) : game;
}

function push(game: Game, edit: Edit): Game {
  const { next, inverse } = applyEdit(keepUndoneGames(game), edit);
  return { ...next, past: [...next.past, inverse].slice(-HISTORY_LIMIT), future: [] };
}

/** Writes the squares as one edit of the history. Returns the same game if there is nothing to write. */
export function recordEdit(game: Game, { squares, tally }: Omit<Edit, 'puzzle'>): Game {
  const isChange = ({ cell, symbol, notes, hiddenNotes = 0 }: Square): boolean => {
    const old = game.squares[cell];
    return symbol !== old.symbol || notes !== old.notes || hiddenNotes !== (old.hiddenNotes ?? 0);
  };
  const changes = squares.filter(isChange);
  return changes.length > 0 || tally ? push(game, { squares: changes, tally }) : game;
}

export function undo(game: Game): Game {
  const edit = game.past.at(-1);
  if (!edit) return game;
  const { next, inverse } = applyEdit(game, edit);
  return { ...next, past: game.past.slice(0, -1), future: [...game.future, inverse] };
}

export function redo(game: Game): Game {
  const edit = game.future.at(-1);
  if (!edit) return game;
  const { next, inverse } = applyEdit(game, edit);
  return { ...next, past: [...game.past, inverse], future: game.future.slice(0, -1) };
}

export function withoutHistory(game: Game): Game {
  return { ...game, past: [], future: [] };
}

/** The newer game, whose undo leads back through its own moves and then into the older game. */
export function joinGames(older: Game, newer: Game): Game {
  const start = newer.past.reduce(undo, newer);
  const puzzle = { givens: start.givens, isReplacement: start.isReplacement };
  const joined = push(older, { squares: playedSquares(start), tally: start.tally, puzzle });
  return { ...newer, past: [...joined.past, ...newer.past].slice(-HISTORY_LIMIT) };
}

/** The last state of the original puzzle's game before it was replaced, if undo reaches it. */
function findOriginalGame(game: Game): Game | undefined {
  let earlier = game;
  while (earlier.isReplacement && earlier.past.length > 0) earlier = undo(earlier);
  return earlier.isReplacement ? undefined : { ...earlier, future: [] };
}

/** The game without its undo history, except that one undo still leads from a replacement to the original puzzle. */
export function trimHistory(game: Game): Game {
  const original = game.isReplacement ? findOriginalGame(game) : undefined;
  return original ? joinGames(withoutHistory(original), withoutHistory(game)) : withoutHistory(game);
}

/**
 * Goes from a replacement back to the original puzzle, if undo or redo reaches that. Undo then leads to the
 * replacement.
 */
export function returnToOriginalGame(game: Game): Game | undefined {
  const earlier = findOriginalGame(game);
  if (earlier) return joinGames(game, withoutHistory(earlier));
  const latest = game.future.reduce(redo, game);
  return latest.isReplacement ? undefined : latest;
}
