// The controls that need more than one of the session's actions. For those that do not, see `perform`.
import { isSolved } from '../../engine/board/board.js';
import { sameBoard } from '../../game/game.js';
import { findAnswer } from '../../game/solvability.js';
import * as actions from '../../session/actions.js';
import { message } from '../wording/feedback.js';
import { isInNotesMode, playableGame, type Play } from './play.js';
import { clearStatus, show, showKeepingStep, type Ui } from './ui.js';

export function toggleNotes(play: Play): void {
  if (!play.controls.includes('notes') || !playableGame(play)) return;
  const notesMode = !isInNotesMode(play);
  play.ui = {
    ...showKeepingStep(play.ui, notesMode ? 'notes-on' : 'notes-off'),
    notesMode,
    stripIndex: undefined,
  };
}

export function reveal(play: Play): void {
  const game = playableGame(play);
  if (!game || isSolved(game.board)) return;
  play.ui = clearStatus(play.ui);
  play.adviceJob.start(findAnswer(game.givens), (solution) => {
    const now = playableGame(play);
    if (!now || !sameBoard(now.givens, game.givens)) return;
    if (solution) actions.reveal(play.session, solution);
    else play.ui = show(play.ui, message('no-answer'));
  });
}

export function showPanel(play: Play, panel: Ui['panel']): void {
  play.ui = { ...play.ui, panel };
}
