// What the views draw: the two states, and all that follows from them, worked out once for each update.
import {
  candidates,
  createBoard,
  EMPTY,
  isFull,
  isSolved,
  WALL,
  withCells,
  type Board,
} from '../../engine/board/board.js';
import { clashingCells } from '../../engine/board/clashes.js';
import type { Game } from '../../game/game.js';
import { shapeOf, type Request } from '../../game/request.js';
import { judgeWord } from '../../game/word.js';
import type { EffectsController } from '../controllers/effects.js';
import type { PadController } from '../controllers/pad.js';
import type { PlayController } from '../controllers/play.js';
import type { PointerController } from '../controllers/pointer.js';
import { isDisabled } from '../dom.js';
import type { GridProperties } from '../properties.js';
import { heldSymbol } from '../state/play.js';
import { selectedCell, shownFeedback, type Ui } from '../state/ui.js';
import { message, sayWord, type Feedback } from '../wording/feedback.js';
import type { Say } from '../wording/messages.js';

/** What the element hands to its views. */
export interface Sources {
  readonly host: GridProperties;
  readonly play: PlayController;
  readonly pointer: PointerController;
  readonly pad: PadController;
  readonly effects: EffectsController;
  readonly say: Say;
}

export interface View extends Sources {
  readonly ui: Ui;
  readonly controls: PlayController['controls'];
  /** Undefined while the puzzle is being made, and while it is paused: `board` is then a blank one. */
  readonly game?: Game;
  readonly board: Board;
  /** For each cell, a mask of the symbols that fit it. */
  readonly candidates: readonly number[];
  readonly clashes: ReadonlySet<number>;
  /** The length of each word of the answer, which is known before the puzzle is. */
  readonly wordLengths: readonly number[];
  /** Whether the rings hold the right word. Undefined until they are full. */
  readonly wordVerdict?: 'right' | 'wrong';
  readonly isSolved: boolean;
  readonly isWaiting: boolean;
  readonly isPaused: boolean;
  readonly isDisabled: boolean;
  /** Read-only, disabled or paused. */
  readonly isLocked: boolean;
  readonly hintLevel: GridProperties['hintLevel'];
  readonly isShadeOn: boolean;
  readonly heldSymbol?: string;
  /** The selected cell, while the board traces what it sees. */
  readonly tracedCell?: number;
  /** The index of the symbol whose places Shade marks: the held one, or else the selected cell's. */
  readonly shadedSymbol?: number;
  /** What the status line shows. */
  readonly feedback?: Feedback;
  readonly clue: string;
  /** The names of the slots that the page has filled. */
  readonly slots: readonly string[];
}

// The status line speaks a message again whenever it gets a new object, so these are made once.
const WORKING = message('working');
const PAUSED = message('paused');
const REVEALED = message('revealed');
const SAVE_ERROR = message('save-error', 'refusal');
const FULL_WITH_CLASH = message('full-with-clash', 'refusal');
const congratulations = new WeakMap<Board, Feedback>();

function congratulate(board: Board): Feedback {
  const text = (say: Say): string =>
    board.rings ? `${say('solved')} ${sayWord(say, 'solved-word', board)}` : say('solved');
  if (!congratulations.has(board)) congratulations.set(board, { text, tone: 'solved' });
  return congratulations.get(board) as Feedback;
}

function chooseFeedback({ session, puzzleJob, adviceJob, ui }: PlayController): Feedback | undefined {
  if (adviceJob.isSlow || puzzleJob.isSlow) return WORKING;
  if (!session.playing) return undefined;
  if (session.isPaused) return PAUSED;
  const { game, slot } = session.playing;
  const saveError = slot.failure && SAVE_ERROR;
  const shown = shownFeedback(ui);
  if (shown) return shown.tone ? shown : (saveError ?? shown);
  if (isSolved(game.board)) return game.tally.ending === 'revealed' ? REVEALED : congratulate(game.board);
  if (isFull(game.board)) return FULL_WITH_CLASH;
  return saveError;
}

function blankBoard(request: Request, game: Game | undefined): Board {
  if (game)
    return withCells(
      game.board,
      game.board.cells.map((symbol) => (symbol === WALL ? WALL : EMPTY)),
    );
  const { size, symbols } = shapeOf(request);
  return createBoard({ size, symbols, cells: Array<number>(size * size).fill(EMPTY) });
}

function findWordLengths(request: Request, game: Game | undefined): number[] {
  const asked =
    request.kind === 'givens'
      ? request.givens.rings
      : request.recipe.kind === 'word'
        ? request.recipe.spelling
        : [];
  return ((game ? game.board.rings : asked) ?? []).map((word) => word.length);
}

export function createView(sources: Sources, request: Request): View {
  const { host, play } = sources;
  const { session, ui, controls } = play;
  const game = session.isPaused ? undefined : session.game;
  const feedback = chooseFeedback(play);
  const board = feedback?.board ?? game?.board ?? blankBoard(request, session.game);
  const held = heldSymbol(play);
  const isShadeOn = ui.isShadeOn && controls.includes('shade');
  const [solved, disabled] = [isSolved(board), isDisabled(host)];
  // A step has highlights of its own.
  const isGuiding = game && !solved && !disabled && !ui.step;
  const tracedCell = isGuiding ? selectedCell(ui) : undefined;
  const symbol = held ? board.symbols.indexOf(held) : board.cells[tracedCell ?? -1];
  return {
    ...sources,
    ui,
    controls,
    game,
    board,
    candidates: candidates(board),
    clashes: clashingCells(board),
    wordLengths: findWordLengths(request, session.game),
    wordVerdict: game && judgeWord(game),
    isSolved: solved,
    isWaiting: !session.game,
    isPaused: session.isPaused,
    isDisabled: disabled,
    isLocked: play.isLocked,
    hintLevel: host.hintLevel,
    isShadeOn,
    heldSymbol: held,
    tracedCell,
    shadedSymbol: isGuiding && isShadeOn && symbol >= 0 ? symbol : undefined,
    feedback,
    clue: host.clue?.trim() ?? '',
    slots: Array.from(host.children, ({ slot }) => slot),
  };
}

/** A `part` or `class` attribute. States are parts, so that a theme can reach all that the built-in look does. */
export function joinNames(...optional: unknown[]): string {
  return optional.filter(Boolean).join(' ');
}

/** The name that gives a symbol its colour. Empty for a wall, an empty cell and no symbol at all. */
export function symbolName(index: number | undefined): string {
  return index !== undefined && index >= 0 ? `symbol-${index + 1}` : '';
}
