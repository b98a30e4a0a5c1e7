// Reads the controllers, and hands the views plain data and the intents that they may send.
import {
  candidates,
  createBoard,
  EMPTY,
  isFull,
  isSolved,
  WALL,
  withCells,
  type Board,
} from '../engine/board/board.js';
import { clashingCells } from '../engine/board/clashes.js';
import type { Game } from '../game/game.js';
import { readControls } from '../game/options.js';
import { shapeOf, type Request } from '../game/request.js';
import { judgeWord, ringedWord } from '../game/word.js';
import type { Controllers } from './controllers/index.js';
import { isDisabled } from './host.js';
import type { GridProperties } from './properties.js';
import { findShading } from './views/shade.js';
import type { Intents, View } from './views/view.js';
import { shownMessage, type Feedback } from './wording/feedback.js';
import type { Say } from './wording/messages.js';

// The status line speaks a message again whenever it gets a new object, so these are made once.
const BUSY = shownMessage('working');
const PAUSED = shownMessage('paused');
const REVEALED = shownMessage('revealed');
const SAVE_ERROR = shownMessage('save-error', 'refusal');
const FULL_WITH_CLASH = shownMessage('full-with-clash', 'refusal');
const congratulations = new WeakMap<Board, Feedback>();

function congratulate(board: Board): Feedback {
  const word = ringedWord(board);
  const text = (say: Say): string =>
    word ? `${say('solved')} ${say('solved-word', { word })}` : say('solved');
  if (!congratulations.has(board)) congratulations.set(board, { text, tone: 'solved' });
  return congratulations.get(board) as Feedback;
}

function chooseFeedback({ session, puzzleJob, status }: Controllers): Feedback | undefined {
  if (status.job.busy || puzzleJob.busy) return BUSY;
  if (!session.playing) return undefined;
  if (session.isPaused) return PAUSED;
  const { game, slot } = session.playing;
  const saveError = slot.failure && SAVE_ERROR;
  if (status.shown) return status.shown.tone ? status.shown : (saveError ?? status.shown);
  if (isSolved(game.board)) return game.tally.ending === 'revealed' ? REVEALED : congratulate(game.board);
  if (isFull(game.board)) return FULL_WITH_CLASH;
  return saveError;
}

function blankBoard(request: Request, game: Game | undefined): Board {
  if (game) {
    const wallsOnly = game.board.cells.map((symbol) => (symbol === WALL ? WALL : EMPTY));
    return withCells(game.board, wallsOnly);
  }
  const { size, symbols } = shapeOf(request);
  return createBoard({ size, symbols, cells: Array<number>(size * size).fill(EMPTY) });
}

export function createIntents({
  play,
  steps,
  help,
  more,
  input,
  preferences,
  keyboard,
  pointer,
  pad,
}: Controllers): Intents {
  return {
    step: () => steps.press(),
    turnStepPage: (by) => steps.turnPage(by),
    toggleNotes: () => play.toggleNotes(),
    fillNotes: () => play.fillNotes(),
    undo: () => play.undo(),
    redo: () => play.redo(),
    reset: () => play.reset(),
    newPuzzle: () => play.newPuzzle(),
    reveal: () => play.reveal(),
    playToday: () => play.playToday(),
    setPaused: (isPaused) => play.setPaused(isPaused),
    toggleShade: () => preferences.toggleShade(),
    toggleSound: () => preferences.toggleSound(),
    chooseHintLevel: (level) => preferences.chooseHintLevel(level),
    openHelp: () => help.open(),
    closeHelp: () => help.close(),
    more: { toggle: () => more.toggle(), close: () => more.close(), focusOut: more.handleFocusOut },
    strip: { selectPlace: (place) => input.selectPlace(place), keyDown: keyboard.handleStripKeyDown },
    frame: {
      keyDown: keyboard.handleKeyDown,
      keyUp: keyboard.handleKeyUp,
      focusOut: keyboard.handleFocusOut,
      pointerDown: keyboard.handlePointerDown,
      click: pointer.clickWatcher,
    },
    board: {
      focusIn: pointer.handleFocusIn,
      click: pointer.handleClick,
      doubleClick: pointer.handleDoubleClick,
      pointerMove: pointer.handlePointerMove,
      pointerLeave: pointer.handlePointerLeave,
    },
    pad: {
      clickKey: (symbol, event) => pad.handleClick(symbol, event),
      pressKey: (symbol, event) => pad.handlePointerDown(symbol, event),
      pointerEnd: pad.handlePointerEnd,
      mouseDown: pad.handleMouseDown,
      keyDown: pad.handleKeyDown,
      contextMenu: pad.handleContextMenu,
    },
  };
}

export function createView(
  host: GridProperties,
  controllers: Controllers,
  request: Request,
  intents: Intents,
): View {
  const { session, play, status, help, more, cursor, input, pad, preferences, language } = controllers;
  const game = session.isPaused ? undefined : session.game;
  const feedback = chooseFeedback(controllers);
  const board = feedback?.board ?? game?.board ?? blankBoard(request, session.game);
  return {
    game,
    board,
    candidates: candidates(board),
    clashes: clashingCells(board),
    isSolved: isSolved(board),
    wordVerdict: game && judgeWord(game),
    isWaiting: !session.game,
    isPaused: session.isPaused,
    isDisabled: isDisabled(host),
    isLocked: play.isLocked,
    isHelpOpen: help.isOpen,
    isMoreOpen: more.isOpen,
    elapsedMs: session.elapsedMs,
    offersToday: session.offersToday,
    pickedCell: cursor.picked,
    selectedCell: cursor.selected,
    typingPlace: cursor.place,
    shading: preferences.isShadeOn ? findShading(board, cursor.selected, input.pickedUp) : undefined,
    pickedUp: input.pickedUp,
    padTabStop: pad.tabStop,
    notesMode: play.notesMode,
    allowsNotes: input.allowsNotes,
    feedback,
    announcement: status.announcement,
    step: status.step,
    controls: readControls(host.controls).value,
    hintLevel: host.hintLevel,
    muted: host.muted,
    clue: host.clue?.trim() ?? '',
    say: language.say,
    intents,
  };
}
