// What a player can do in a session. Each action changes the game, saves it, and then reports what came of it.
import { EMPTY, isSolved, type Board } from '../engine/board/board.js';
import type { Technique } from '../engine/index.js';
import { generateAnother } from '../game/get-puzzle.js';
import { sameBoard, withTally, type Game } from '../game/game.js';
import * as history from '../game/history.js';
import * as moves from '../game/moves.js';
import { holdsRightWord } from '../game/word.js';
import type { Session } from './session.js';
import type { Playing, SessionEvent } from './state.js';

/**
 * Every action starts here. It loads any newer save, starts the clock and returns the game; or undefined if there is
 * no game or it is paused.
 */
export function beginAction(session: Session): Game | undefined {
  session.syncFromStore();
  if (!session.game || session.isPaused) return undefined;
  session.startClock();
  return session.game;
}

/** Places or notes a character, or clears the cell for null. Returns false if the move was refused. */
export function write(session: Session, entry: moves.Entry): boolean {
  const before = beginAction(session);
  if (!before) return false;
  const { notify, options } = session.surroundings;
  const { cell, character, asNote } = entry;
  const { game, refusal } = moves.write(before, { ...entry, allowClash: options().allowsClashes });
  if (refusal) {
    // A refused clash counts as a mistake.
    if (game !== before) applyAction(session, before, game);
    notify({ type: 'refused', game: before, cell, character, refusal });
  } else if (game !== before) {
    applyAction(session, before, game, { type: 'written', game, cell });
    if (game.tally.moves > before.tally.moves) reportWordFoundAndSolved(session, before);
  } else if (asNote && character !== null && game.board.cells[cell] !== EMPTY) {
    notify({ type: 'note-on-letter' });
  }
  return !refusal;
}

export function fillNotes(session: Session): void {
  const before = beginAction(session);
  const game = before && moves.fillNotes(before);
  if (game && game !== before) applyAction(session, before, game, { type: 'notes-filled' });
}

/** Takes out the letters that a step has proved wrong. */
export function takeOut(session: Session, cells: readonly number[]): void {
  const before = beginAction(session);
  if (before)
    applyAction(session, before, moves.takeOut(before, cells), { type: 'taken-out', count: cells.length });
}

export function strikeNotes(session: Session, ruledOut: readonly number[]): void {
  const before = beginAction(session);
  const game = before && moves.strikeNotes(before, ruledOut);
  if (game && game !== before) applyAction(session, before, game);
}

export function undo(session: Session): void {
  moveInHistory(session, history.undo, 'undone');
}

export function redo(session: Session): void {
  const before = beginAction(session);
  moveInHistory(session, history.redo, 'redone');
  // A `change` listener may have undone the winning move before `solved` was raised. Redoing that move must then
  // raise it.
  if (before?.future.at(-1)?.squares.some(({ turn }) => turn > 0)) reportWordFoundAndSolved(session, before);
}

export function reset(session: Session): void {
  moveInHistory(session, moves.reset, 'was-reset');
}

export function reveal(session: Session, solution: Board): void {
  const before = beginAction(session);
  if (!before) return;
  const game = moves.reveal(session.takeElapsedTime(before), solution);
  applyAction(session, before, game);
  if (before.tally.ending !== 'revealed') session.surroundings.notify({ type: 'revealed', game });
}

/** Counts a step that the player was shown, which is about `cell`. One that shows a wrong letter has no technique. */
export function countStep(session: Session, cell: number, technique: Technique | null): void {
  const before = beginAction(session);
  if (!before) return;
  const game = withTally(before, { stepsShown: before.tally.stepsShown + 1 });
  applyAction(session, before, game);
  session.surroundings.notify({ type: 'step-shown', game, cell, technique });
}

/** Deals a random puzzle of the same kind. One undo brings the present game back. */
export function newPuzzle(session: Session): void {
  if (!beginAction(session)) return;
  const { notify } = session.surroundings;
  session.replacePuzzle(generateAnother((session.playing as Playing).request), true, (problem) => {
    if (problem) return notify({ type: 'deal-failed', problem });
    notify({ type: 'dealt' });
    reportChange(session);
  });
}

export function playToday(session: Session): void {
  if (beginAction(session) && session.offersToday) session.openToday(() => reportChange(session));
}

/**
 * Makes `after` the game in play, saves it and reports the action. The first action of a game also reports `started`.
 */
function applyAction(session: Session, before: Game, after: Game, action?: SessionEvent): void {
  const { notify } = session.surroundings;
  session.change(withTally(session.takeElapsedTime(after), { started: true }));
  session.save();
  if (action) notify(action);
  if (!before.tally.started) notify({ type: 'started', game: before });
  if (!sameBoard(before.board, after.board)) reportChange(session);
}

function moveInHistory(
  session: Session,
  move: (game: Game) => Game,
  type: 'undone' | 'redone' | 'was-reset',
): void {
  const current = beginAction(session);
  if (!current) return;
  const before = session.takeElapsedTime(current);
  const after = move(before);
  const { notify } = session.surroundings;
  session.change(after);
  session.save();
  if (after.tally !== before.tally)
    notify({ type: 'game-replaced', before: before.tally, after: after.tally });
  if (after.past !== before.past && !isSolved(after.board)) notify({ type });
  if (!sameBoard(before.board, after.board)) reportChange(session);
}

/** The game is read anew for each event, since a listener to the first may change it. */
function reportChange(session: Session): void {
  session.save();
  for (const type of ['input', 'change'] as const) {
    if (session.game) session.surroundings.notify({ type, game: session.game });
  }
}

/**
 * Reports `word-found` and `solved`, each at most once a game. It is called after the `change` listeners have run,
 * since they may have taken the move back.
 */
function reportWordFoundAndSolved(session: Session, before: Game): void {
  const report = (type: 'word-found' | 'solved', game: Game): void => {
    session.change(game);
    session.save();
    session.surroundings.notify({ type, game });
  };
  let { game } = session;
  if (game && !game.tally.ending && !game.tally.wordFound && holdsRightWord(game) && !holdsRightWord(before))
    report('word-found', withTally(game, { wordFound: true }));
  game = session.game;
  if (game && !game.tally.ending && isSolved(game.board))
    report('solved', withTally(game, { ending: 'solved' }));
}
