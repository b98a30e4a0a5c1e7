// Undo and redo, and the ways to replace a game so that undo brings it back.
import { applyEdit, playedSquares, type Edit, type Game, type Square } from './game.js';

const HISTORY_LIMIT = 1000;

/** A change ends what could be redone. Where that is another game with play in it, undo reaches it instead. */
export function withFutureKept(game: Game): Game {
  const laterGames = game.future.slice(0, game.future.findLastIndex((edit) => edit.tally) + 1);
  const holdsPlay = laterGames.some(({ squares }) =>
    squares.some(({ symbol, notes }) => symbol >= 0 || notes),
  );
  return holdsPlay ? stack(game.future.reduce(redo, game), withoutHistory(game)) : game;
}

function push(game: Game, edit: Edit): Game {
  const { next, inverse } = applyEdit(withFutureKept(game), edit);
  return { ...next, past: [...next.past, inverse].slice(-HISTORY_LIMIT), future: [] };
}

/** Writes the squares as one step of the history. Gives the same game if there is nothing to write. */
export function record(game: Game, { squares, tally }: Omit<Edit, 'deal'>): Game {
  const isChange = ({ cell, symbol, notes }: Square): boolean =>
    symbol !== game.squares[cell].symbol || notes !== game.squares[cell].notes;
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
export function stack(older: Game, newer: Game): Game {
  const start = newer.past.reduce(undo, newer);
  const deal = { givens: start.givens, dealt: start.dealt };
  const joined = push(older, { squares: playedSquares(start), tally: start.tally, deal });
  return { ...newer, past: [...joined.past, ...newer.past].slice(-HISTORY_LIMIT) };
}

/** The last state of the puzzle that a dealt one stands in for, if the history reaches it. */
function findOwnGame(game: Game): Game | undefined {
  let earlier = game;
  while (earlier.dealt && earlier.past.length > 0) earlier = undo(earlier);
  return earlier.dealt ? undefined : { ...earlier, future: [] };
}

/** The game without its undo history, but for the board that a dealt puzzle set aside. */
export function forgetMoves(game: Game): Game {
  const own = game.dealt ? findOwnGame(game) : undefined;
  return own ? stack(withoutHistory(own), withoutHistory(game)) : withoutHistory(game);
}

/** Leaves a dealt puzzle for the one that it stood in for. Undo goes back. */
export function returnToOwnGame(game: Game): Game | undefined {
  const earlier = findOwnGame(game);
  if (earlier) return stack(game, withoutHistory(earlier));
  const latest = game.future.reduce(redo, game);
  return latest.dealt ? undefined : latest;
}
