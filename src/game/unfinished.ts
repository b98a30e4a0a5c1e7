// What one day's game hands on to the next day's, so that undo still reaches it.
import { isSolved, type Board } from '../engine/board/board.js';
import { playedSquares, sameBoard, type Game } from './game.js';
import { stack, undo, withFutureKept, withoutHistory } from './history.js';

/** Each day's save repeats those of the day before, so there has to be an end. */
const MOST_BOARDS = 7;

/** Another day's game, as it is kept behind today's. */
function asStandIn(game: Game): Game {
  return { ...withoutHistory(game), dealt: true };
}

function* statesBack(game: Game): Generator<Game> {
  let state = withFutureKept(game);
  for (; state.past.length > 0; state = undo(state)) yield state;
  yield state;
}

/** The last unfinished board of each game in the history since a day's own was solved, each behind one undo. */
export function unfinishedBoards(game: Game): Game | undefined {
  const boards: Game[] = [];
  const solvedPuzzles: Board[] = [];
  let hasBoardOfThisGame = false;
  for (const state of statesBack(game)) {
    const wasSolved = state.tally.ending === 'solved';
    if ((wasSolved && !state.dealt) || boards.length === MOST_BOARDS) break;
    if (wasSolved) solvedPuzzles.push(state.givens);
    const isDone = isSolved(state.board) || solvedPuzzles.some((givens) => sameBoard(givens, state.givens));
    if (!hasBoardOfThisGame && !isDone && playedSquares(state).length > 0) {
      boards.unshift(asStandIn(state));
      hasBoardOfThisGame = true;
    }
    if (state.past.at(-1)?.tally) hasBoardOfThisGame = false;
  }
  return boards.length > 0 ? boards.reduce(stack) : undefined;
}

/** What an open page keeps when the day turns: the unfinished boards, and a solved one that was on show. */
export function boardsToKeep(game: Game): Game | undefined {
  const unfinished = unfinishedBoards(game);
  if (game.tally.ending !== 'solved') return unfinished;
  return unfinished ? stack(unfinished, asStandIn(game)) : asStandIn(game);
}
