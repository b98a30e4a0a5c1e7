// What the status line makes of each thing that happens in the session.
import { isSolved } from '../../engine/board/board.js';
import type { Control } from '../../game/options.js';
import type { SessionEvent } from '../../session/state.js';
import { describeWriting, explainRefusal, message, sayProblem, sayWord } from '../wording/feedback.js';
import type { Say } from '../wording/messages.js';
import { announce, followGame, show, type Ui } from './ui.js';

/** Without the Undo button a phone has no way to undo, so the message then does not mention it. */
function sayReset(say: Say, controls: readonly Control[]): string {
  return say(controls.includes('undo') || say.isReplaced('was-reset') ? 'was-reset' : 'was-reset-no-undo');
}

export function followSession(ui: Ui, event: SessionEvent, controls: readonly Control[]): Ui {
  switch (event.type) {
    case 'game-changed':
      return followGame(ui, event.before, event.game);
    case 'deal-failed':
      return show(ui, { text: (say) => sayProblem(say, event.problem), tone: 'refusal' });
    case 'written':
      return isSolved(event.game.board) ? ui : announce(ui, describeWriting(event.game, event.cell));
    case 'refused':
      return show(ui, explainRefusal(event));
    case 'taken-out':
      return show(ui, {
        text: (say) => say(event.count > 1 ? 'taken-out' : 'taken-out-one', { count: event.count }),
      });
    case 'notes-filled':
      return announce(ui, message(event.type));
    case 'was-reset':
      return show(ui, { text: (say) => sayReset(say, controls) });
    case 'undone':
    case 'redone':
    case 'dealt':
    case 'note-on-letter':
      return show(ui, message(event.type));
    case 'word-found': {
      const { board } = event.game;
      return isSolved(board)
        ? ui
        : show(ui, { text: (say) => sayWord(say, 'word-found', board), tone: 'found' });
    }
    case 'solved':
      return { ...ui, heldSymbol: undefined };
    default:
      return ui;
  }
}
