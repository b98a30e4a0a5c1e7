// What the player is doing, apart from the game itself: plain data, and the functions that give its next value.
import { EMPTY } from '../../engine/board/board.js';
import { sameBoard, type Game, type Square } from '../../game/game.js';
import type { Explanation } from '../wording/explanation.js';
import { message, type Feedback } from '../wording/feedback.js';
import type { MessageKey } from '../wording/messages.js';

/** How far the player has followed a step. */
export interface ShownStep {
  readonly explanation: Explanation;
  /** Undefined while the step only points. */
  readonly page?: number;
  /**
   * The squares as they were when this page was shown. A cell whose notes have changed since shows those notes, and
   * not the step's candidates.
   */
  readonly squares: readonly Square[];
}

export interface Ui {
  /** The size of the board that the cell numbers here refer to. A new puzzle clears it, to start the selection afresh. */
  readonly size?: number;
  /** The cell that has the focus, and where the pad writes. Its part is `picked`. */
  readonly activeCell?: number;
  /** False while the active cell is merely where Tab entered the board. */
  readonly isCellChosen?: boolean;
  /** The cell under the mouse. Keys write there rather than in the active cell. */
  readonly hoveredCell?: number;
  /** While the word is being typed: which of its letters comes next. That letter's ring is the active cell. */
  readonly stripIndex?: number;
  /** Typing has just moved on from a letter of the word, so Backspace means that letter. */
  readonly hasMovedOn?: boolean;
  /** The symbol that a tap on an empty cell writes. Its part is `picked-up`. */
  readonly heldSymbol?: string;
  readonly notesMode: boolean;
  /** A dot was typed. */
  readonly nextIsNote?: boolean;
  readonly isShadeOn: boolean;
  /** The player has solved a puzzle, and needs the rule no more. */
  readonly knowsRule: boolean;
  /** The pad is one Tab stop; this is the index of its key. */
  readonly padTabStop: number;
  readonly panel?: 'help' | 'more';
  /** The status line shows a message or a step, never both. */
  readonly message?: Feedback;
  readonly step?: ShownStep;
  /** Presses of Step that wait for its search to end. */
  readonly waitingPresses?: number;
  /** What is only spoken. */
  readonly announcement?: Feedback;
}

export const FIRST_UI: Ui = { notesMode: false, isShadeOn: true, knowsRule: false, padTabStop: 0 };

// The status line

export function clearMessage(ui: Ui): Ui {
  return { ...ui, message: undefined, announcement: undefined, nextIsNote: false };
}

export function clearStatus(ui: Ui): Ui {
  return { ...clearMessage(ui), step: undefined };
}

export function show(ui: Ui, feedback: Feedback): Ui {
  return { ...clearStatus(ui), message: feedback };
}

export function announce(ui: Ui, feedback: Feedback): Ui {
  return { ...ui, announcement: feedback };
}

/** While a step is on show the message is only spoken, so that the step stays. */
export function showKeepingStep(ui: Ui, key: MessageKey): Ui {
  return (ui.step ? announce : show)(ui, message(key));
}

export function shownFeedback({ step, message }: Ui): Feedback | undefined {
  if (!step) return message;
  return step.page === undefined ? step.explanation.opening : step.explanation.pages[step.page];
}

function clearRefusal(ui: Ui): Ui {
  return ui.message?.tone === 'refusal' ? clearMessage(ui) : ui;
}

// The selection

/** Where keys write. */
export function selectedCell(ui: Ui): number | undefined {
  return ui.hoveredCell ?? ui.activeCell;
}

export function activateCell(ui: Ui, cell: number): Ui {
  const next = cell === ui.activeCell ? ui : clearRefusal(ui);
  return { ...next, activeCell: cell, isCellChosen: true, hoveredCell: undefined, stripIndex: undefined };
}

/** Moves to a letter of the word. Past either end of it, the selection stays. */
export function moveInStrip(ui: Ui, rings: readonly number[], index: number): Ui {
  if (!(index in rings)) return { ...ui, hasMovedOn: false };
  return { ...ui, activeCell: rings[index], hoveredCell: undefined, stripIndex: index, hasMovedOn: false };
}

export function enterStrip(ui: Ui, rings: readonly number[], index: number): Ui {
  return moveInStrip(clearRefusal(putDown(ui)), rings, index);
}

/** On a board of another size the same cell number is another place, so the selection starts afresh. */
export function fitToSize(ui: Ui, size: number, hasFocus: boolean): Ui {
  if (size === ui.size) return ui;
  return {
    ...ui,
    size,
    activeCell: hasFocus ? 0 : undefined,
    isCellChosen: false,
    hoveredCell: undefined,
    stripIndex: undefined,
  };
}

// What a tap or a key will write

/** Picks a symbol up, or puts it down if it is the one that is held. */
export function toggleHeld(ui: Ui, symbol: string): Ui {
  const isPutDown = symbol === ui.heldSymbol;
  const next = { ...clearMessage(ui), heldSymbol: isPutDown ? undefined : symbol };
  return announce(next, { text: (say) => say(isPutDown ? 'put-down' : 'picked-up', { symbol }) });
}

export function putDown(ui: Ui): Ui {
  return ui.heldSymbol ? toggleHeld(ui, ui.heldSymbol) : ui;
}

export function beginNote(ui: Ui): Ui {
  return { ...showKeepingStep(ui, 'note-next'), nextIsNote: true };
}

export function endNote(ui: Ui): Ui {
  return ui.nextIsNote ? clearMessage(ui) : ui;
}

/** Escape ends one thing at a time. Returns the same state if there is nothing to end. */
export function dismiss(ui: Ui): Ui {
  if (ui.panel) return { ...ui, panel: undefined };
  if (ui.nextIsNote) return endNote(ui);
  if (ui.heldSymbol) return putDown(ui);
  if (ui.step) return clearStatus(ui);
  return ui.stripIndex === undefined ? ui : { ...ui, stripIndex: undefined };
}

/**
 * Follows a change of the game, whatever its cause. What the status line said was about the old board; but if only
 * notes have changed a step stays up, so that the player can take notes on it.
 */
export function followGame(ui: Ui, before: Game | undefined, now: Game): Ui {
  if (!before) return { ...clearStatus(ui), heldSymbol: undefined };
  if (!sameBoard(before.givens, now.givens))
    return { ...clearStatus(ui), heldSymbol: undefined, size: undefined };
  if (sameBoard(before.board, now.board)) {
    const notesChanged = before.squares.some(({ cell, notes }) => notes !== now.squares[cell].notes);
    return notesChanged ? { ...ui, message: undefined, nextIsNote: false } : ui;
  }
  const isUndoInStrip = ui.stripIndex !== undefined && now.future.length > before.future.length;
  if (!isUndoInStrip) return clearStatus(ui);
  const rings = now.board.rings?.flat() ?? [];
  const emptied = rings.findIndex(
    (ring) => before.board.cells[ring] !== EMPTY && now.board.cells[ring] === EMPTY,
  );
  return moveInStrip(clearStatus(ui), rings, emptied);
}
