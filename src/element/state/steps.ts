// Following a step: it points, explains page by page, and at last makes its move.
import { isSolved } from '../../engine/board/board.js';
import { advise, type Advice } from '../../game/advice.js';
import type { Game } from '../../game/game.js';
import * as actions from '../../session/actions.js';
import { explainAdvice, type Explanation } from '../wording/explanation.js';
import { message } from '../wording/feedback.js';
import { playableGame, type Play } from './play.js';
import { activateCell, clearStatus, show, shownFeedback } from './ui.js';

/** The held symbol is put down, since the player will want to answer with any letter. */
function showPage(play: Play, explanation: Explanation, page: number | undefined): void {
  if (page === explanation.pages.length - 1) strikeProvedNotes(play, explanation);
  const { squares } = play.session.game as Game;
  play.ui = { ...clearStatus(play.ui), step: { explanation, page, squares }, heldSymbol: undefined };
  const cell = shownFeedback(play.ui)?.select;
  if (cell !== undefined) play.ui = activateCell(play.ui, cell);
}

function strikeProvedNotes({ session }: Play, { ending }: Explanation): void {
  if (ending?.kind === 'place') actions.strikeNotes(session, ending.ruledOut);
}

function finish(play: Play, explanation: Explanation): void {
  const { ending } = explanation;
  strikeProvedNotes(play, explanation);
  if (!ending) showPage(play, explanation, undefined);
  else if (ending.kind === 'place')
    actions.write(play.session, { cell: ending.cell, character: ending.symbol });
  else actions.takeOut(play.session, ending.cells);
}

function point(play: Play, advice: Advice): void {
  const game = playableGame(play);
  if (!game) return;
  if (advice.kind === 'nothing-forced' || advice.kind === 'givens-unsolvable') {
    play.ui = show(play.ui, message(advice.kind));
    return;
  }
  const explanation = explainAdvice(game.board, advice);
  const { ending } = explanation;
  showPage(play, explanation, undefined);
  if (ending?.kind === 'place') actions.countStep(play.session, ending.cell, ending.technique);
  else if (ending) actions.countStep(play.session, ending.cells[0], null);
  takeWaitingPresses(play);
}

function takeWaitingPresses(play: Play): void {
  while (play.ui.waitingPresses && !play.adviceJob.isRunning) {
    const game = playableGame(play);
    if (!game || isSolved(game.board)) return;
    const { step, waitingPresses } = play.ui;
    play.ui = { ...play.ui, waitingPresses: waitingPresses - 1 };
    if (!step) return play.adviceJob.start(advise(game), (advice) => point(play, advice));
    if (step.page === undefined && step.explanation.pages.length > 0) showPage(play, step.explanation, 0);
    else finish(play, step.explanation);
  }
}

/** The first call points, the second opens the explanation, and the third makes the move, whichever page is on show. */
export function showStep(play: Play): void {
  const waiting = play.adviceJob.isRunning ? (play.ui.waitingPresses ?? 0) : 0;
  play.ui = { ...play.ui, waitingPresses: waiting + 1 };
  takeWaitingPresses(play);
}

/** What the player's own buttons do: as `showStep`, but through every page. */
export function leadOn(play: Play): void {
  const { step } = play.ui;
  if (step?.page === undefined || step.page === step.explanation.pages.length - 1) showStep(play);
  else if (playableGame(play)) showPage(play, step.explanation, step.page + 1);
}

/** From the first page this goes back to the question, and so to the pad. */
export function turnBack(play: Play): void {
  const { step } = play.ui;
  if (step && playableGame(play)) showPage(play, step.explanation, step.page ? step.page - 1 : undefined);
}
