// With the seed `daily`, each day's game keeps the unfinished boards of other days in its undo history, so that a new
// day loses nothing.
import { isSolved, type Board } from '../engine/board/board.js';
import { playedSquares, sameBoard, type Game } from './game.js';
import { joinGames, undo, keepUndoneGames, withoutHistory } from './history.js';

/** Each day's save repeats the boards of the day before, so without a limit saves would grow for ever. */
const MOST_BOARDS = 7;

/** Another day's board has no history of its own, and counts as a replacement because it is not today's puzzle. */
function asOtherDay(game: Game): Game {
  return { ...withoutHistory(game), isReplacement: true };
}

/** The game, and then each state that undo leads back to. */
function* undoStates(game: Game): Generator<Game> {
  let state = keepUndoneGames(game);
  for (; state.past.length > 0; state = undo(state)) yield state;
  yield state;
}

/** The last unfinished board of each game in the history, oldest first. A day that was solved ends the search. */
export function unfinishedBoards(game: Game): Game[] {
  const boards: Game[] = [];
  const solvedPuzzles: Board[] = [];
  let hasBoardOfThisGame = false;
  for (const state of undoStates(game)) {
    const wasSolved = state.tally.ending === 'solved';
    if ((wasSolved && !state.isReplacement) || boards.length === MOST_BOARDS) break;
    if (wasSolved) solvedPuzzles.push(state.givens);
    const isDone = isSolved(state.board) || solvedPuzzles.some((givens) => sameBoard(givens, state.givens));
    if (!hasBoardOfThisGame && !isDone && playedSquares(state).length > 0) {
      boards.unshift(asOtherDay(state));
      hasBoardOfThisGame = true;
    }
    if (state.past.at(-1)?.tally) hasBoardOfThisGame = false;
  }
  return boards;
}

/**
 * The boards to keep when an open page moves on to a new day: the unfinished ones, and the current one if it is
 * solved.
 */
export function boardsToKeep(game: Game): Game[] {
  return [...unfinishedBoards(game), ...(game.tally.ending === 'solved' ? [asOtherDay(game)] : [])];
}

/**
 * Adds each board to the start of the game's undo history, unless undo reaches it already. Returns the same game if
 * none is new.
 */
export function withBoardsInHistory(game: Game, boards: readonly Game[]): Game {
  if (boards.length === 0) return game;
  const inReach = [...undoStates(game)];
  const missing = boards.filter((kept) => {
    const isNew = !inReach.some((state) => sameBoard(state.board, kept.board) && sameNotes(state, kept));
    inReach.push(kept);
    return isNew;
  });
  return [...missing, game].reduce(joinGames);
}

function sameNotes(first: Game, second: Game): boolean {
  return first.squares.every(({ cell, notes }) => notes === second.squares[cell].notes);
}
