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
import { readControls, type Control, type HintLevel } from '../../game/options.js';
import { shapeOf, type Request } from '../../game/request.js';
import { ringedWord } from '../../game/word.js';
import type { Controllers } from '../controllers/index.js';
import { isDisabled } from '../host.js';
import type { GridProperties } from '../properties.js';
import { plain, type Feedback } from '../wording/feedback.js';
import type { Say } from '../wording/messages.js';

/** What the views draw from, and whom their events go to. */
export interface View extends Controllers {
  /** Undefined while the puzzle is being made, and while it is paused: `board` is then a blank one. */
  readonly game?: Game;
  readonly board: Board;
  readonly candidates: readonly number[];
  readonly clashes: ReadonlySet<number>;
  readonly isSolved: boolean;
  readonly isWaiting: boolean;
  readonly isDisabled: boolean;
  /** Read-only, disabled or paused. */
  readonly isLocked: boolean;
  readonly feedback?: Feedback;
  readonly controls: readonly Control[];
  readonly hintLevel: HintLevel;
  readonly muted: boolean;
  readonly clue: string;
  readonly say: Say;
}

// The status line speaks a message when it gets another object, so these are made once.
const BUSY = plain('working');
const PAUSED = plain('paused');
const REVEALED = plain('revealed');
const SAVE_ERROR = plain('save-error', 'refusal');
const FULL_WITH_CLASH = plain('full-with-clash', 'refusal');
const congratulations = new WeakMap<Board, Feedback>();

function congratulate(board: Board): Feedback {
  const word = ringedWord(board);
  const text = (say: Say): string =>
    word ? `${say('solved')} ${say('solved-word', { word })}` : say('solved');
  if (!congratulations.has(board)) congratulations.set(board, { text, tone: 'solved' });
  return congratulations.get(board) as Feedback;
}

function chooseFeedback({ puzzle, status, clock, games }: Controllers): Feedback | undefined {
  const { game } = puzzle;
  if (status.job.busy || puzzle.job.busy) return BUSY;
  if (!game) return undefined;
  if (clock.paused) return PAUSED;
  const saveError = games.storage.failure && SAVE_ERROR;
  if (status.shown) return status.shown.tone ? status.shown : (saveError ?? status.shown);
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

export function createView(host: GridProperties, controllers: Controllers, request: Request): View {
  const { puzzle, clock, play, language } = controllers;
  const game = clock.paused ? undefined : puzzle.game;
  const board = game?.board ?? blankBoard(request, puzzle.game);
  return {
    ...controllers,
    game,
    board,
    candidates: candidates(board),
    clashes: clashingCells(board),
    isSolved: isSolved(board),
    isWaiting: !puzzle.game,
    isDisabled: isDisabled(host),
    isLocked: play.isLocked,
    feedback: chooseFeedback(controllers),
    controls: readControls(host.controls).value,
    hintLevel: host.hintLevel,
    muted: host.muted,
    clue: host.clue?.trim() ?? '',
    say: language.say,
  };
}

/** A `part` or `class` attribute. States are parts, so that a theme can reach all that the built-in look does. */
export function names(...optional: unknown[]): string {
  return optional.filter(Boolean).join(' ');
}
