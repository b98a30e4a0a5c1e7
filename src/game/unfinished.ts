// What one day's game hands on to the next day's, so that undo still reaches it.
import { isSolved } from '../engine/board/board.js';
import { playedSquares, type Game } from './game.js';
import { stack, undo, withFutureKept, withoutHistory } from './history.js';

/** Each day's save repeats those of the day before, so there has to be an end. */
const MOST_BOARDS = 7;

/** Another day's game, as it is kept behind today's. */
export function asStandIn(game: Game): Game {
  return { ...withoutHistory(game), dealt: true };
}

function* statesBack(game: Game): Generator<Game> {
  let state = withFutureKept(game);
  for (; state.past.length > 0; state = undo(state)) yield state;
  yield state;
}

/** The last unfinished board of each game in the history since one was solved, each behind one undo. */
export function unfinishedBoards(game: Game): Game | undefined {
  const boards: Game[] = [];
  let hasBoardOfThisGame = false;
  for (const state of statesBack(game)) {
    if (state.tally.ending === 'solved' || boards.length === MOST_BOARDS) break;
    if (!hasBoardOfThisGame && playedSquares(state).length > 0 && !isSolved(state.board)) {
      boards.unshift(asStandIn(state));
      hasBoardOfThisGame = true;
    }
    if (state.past.at(-1)?.tally) hasBoardOfThisGame = false;
  }
  return boards.length > 0 ? boards.reduce(stack) : undefined;
}
