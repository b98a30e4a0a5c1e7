import { EMPTY, isSolved } from '../../engine/board/board.js';
import { locate } from '../../engine/board/cell.js';
import type { LineKind } from '../../engine/board/layout.js';
import { symbolForKey, upperCase } from '../../engine/board/symbols.js';
import { excerpt } from '../../engine/errors.js';
import { writeGrid } from '../../engine/text/grid-text.js';
import { sameBoard, withTally, type Game } from '../../game/game.js';
import { redo, undo } from '../../game/history.js';
import { fillNotes, reset, reveal, write, type Refusal } from '../../game/moves.js';
import { findAnswer } from '../../game/solvability.js';
import { ringedWord } from '../../game/word.js';
import { beep } from '../effects/beep.js';
import { raise } from '../events.js';
import { isDisabled, shows } from '../host.js';
import type { GridProperties } from '../properties.js';
import {
  describeWriting,
  explainRefusal,
  plain,
  quiet,
  sayProblem,
  type Feedback,
} from '../wording/feedback.js';
import type { GameController } from './game.js';
import type { PuzzleController } from './puzzle.js';
import type { StatusController } from './status.js';

export interface PlayParts {
  readonly puzzle: PuzzleController;
  readonly games: GameController;
  readonly status: StatusController;
  /** Takes up what the page has set since the last update. */
  readonly catchUp: () => void;
}

/** The one road that keys, pointer, pad and methods take: an action gives a new game or a refusal, then events. */
export class PlayController {
  readonly #host: GridProperties;
  readonly #puzzle: PuzzleController;
  readonly #games: GameController;
  readonly #status: StatusController;
  readonly #catchUp: () => void;
  #notesMode = false;

  constructor(host: GridProperties, { puzzle, games, status, catchUp }: PlayParts) {
    this.#host = host;
    this.#puzzle = puzzle;
    this.#games = games;
    this.#status = status;
    this.#catchUp = catchUp;
  }

  /** Never without the button that shows it and ends it. */
  get notesMode(): boolean {
    return this.#notesMode && shows(this.#host, 'notes');
  }

  get isLocked(): boolean {
    return this.#host.readOnly || isDisabled(this.#host) || this.#games.clock.paused;
  }

  /** The game as it is this moment, if the player may change it. */
  playableGame(): Game | undefined {
    this.#catchUp();
    if (this.isLocked || !this.#puzzle.game) return undefined;
    this.#games.followSave();
    this.#games.clock.start();
    return this.#puzzle.game;
  }

  /** Places or notes a character, or clears the cell for null. False if it was not taken. */
  write(cell: number, character: string | null, asNote = false): boolean {
    const game = this.playableGame();
    if (!game) return false;
    const allowClash = this.#host.mistakes === 'allow';
    const { game: after, refusal } = write(game, { cell, character, asNote, allowClash });
    if (refusal) {
      if (after !== game) this.advance(game, after);
      this.#refuse(game, cell, character, refusal);
    } else if (after !== game) {
      this.advance(game, after, describeWriting(after, cell));
      if (after.tally.moves > game.tally.moves) this.#finishIfSolved();
    } else if (asNote && character !== null && game.board.cells[cell] !== EMPTY) {
      this.#status.tell(plain('note-on-letter'));
    }
    return !refusal;
  }

  toggleNotes(): void {
    if (!shows(this.#host, 'notes') || !this.playableGame()) return;
    this.#notesMode = !this.#notesMode;
    this.#status.mention(this.#notesMode ? 'notes-on' : 'notes-off');
  }

  fillNotes(): void {
    const game = this.playableGame();
    const filled = game && fillNotes(game);
    if (filled && filled !== game) this.advance(game, filled, quiet('notes-filled'));
  }

  undo(): void {
    this.#travel(undo, plain('undone'));
  }

  redo(): void {
    const isMove = this.playableGame()
      ?.future.at(-1)
      ?.squares.some(({ turn }) => turn > 0);
    this.#travel(redo, plain('redone'));
    // A listener may have undone the last move before it could count.
    if (isMove) this.#finishIfSolved();
  }

  reset(): void {
    // A phone has no other way to undo than the button. A page's own text shows in either case.
    const offersUndo = shows(this.#host, 'undo');
    this.#travel(reset, {
      text: (say) => say(offersUndo || say.isReplaced('was-reset') ? 'was-reset' : 'was-reset-no-undo'),
    });
  }

  reveal(): void {
    const game = this.playableGame();
    if (!game || isSolved(game.board)) return;
    this.#status.clear();
    this.#status.job.start(findAnswer(game.givens), (solution) => {
      const now = this.playableGame();
      if (!now || !sameBoard(now.givens, game.givens)) return;
      if (!solution) return this.#status.tell(plain('no-answer'));
      this.advance(now, reveal(this.#games.tallied(now), solution));
      if (now.tally.ending !== 'revealed') raise(this.#host, 'revealed', { grid: writeGrid(solution) });
    });
  }

  newPuzzle(): void {
    if (!this.playableGame()) return;
    this.#status.clear();
    this.#puzzle.deal((problem) => {
      if (problem) return this.#status.tell({ text: (say) => sayProblem(say, problem), tone: 'refusal' });
      this.#status.tell(plain('dealt'));
      this.#raiseChange();
    });
  }

  moveToToday(): void {
    if (!this.playableGame()) return;
    this.#status.clear();
    this.#puzzle.moveToToday(() => this.#raiseChange());
  }

  /** Commits an action of the player's, the first of which starts the game. */
  advance(before: Game, after: Game, feedback?: Feedback): void {
    this.#games.commit(withTally(this.#games.tallied(after), { started: true }));
    if (feedback && !isSolved(after.board)) this.#status.tell(feedback);
    if (!before.tally.started) raise(this.#host, 'started', { grid: writeGrid(before.board) });
    if (!sameBoard(before.board, after.board)) this.#raiseChange();
  }

  /** Goes to another state of the history, or to a fresh game. */
  #travel(go: (game: Game) => Game, feedback: Feedback): void {
    const current = this.playableGame();
    if (!current) return;
    const before = this.#games.tallied(current);
    const after = go(before);
    this.#games.commit(after);
    if (after.past !== before.past && !isSolved(after.board)) this.#status.tell(feedback);
    if (!sameBoard(before.board, after.board)) this.#raiseChange();
  }

  /** The board is read for each event, since a listener to the first may change it. */
  #raiseChange(): void {
    for (const name of ['input', 'change'] as const) {
      const game = this.#puzzle.game;
      if (game) raise(this.#host, name, { grid: writeGrid(game.board) });
    }
  }

  /** Asked after the listeners have run, since they may have taken the move back. */
  #finishIfSolved(): void {
    const game = this.#puzzle.game;
    if (!game || game.tally.ending || !isSolved(game.board)) return;
    const { board, givens, tally } = game;
    const { moves, elapsedMs, hintLevel, stepsShown, mistakes } = tally;
    this.#games.commit(withTally(game, { ending: 'solved' }));
    raise(this.#host, 'solved', {
      grid: writeGrid(board),
      moves,
      elapsedMs,
      hintLevel,
      stepsShown,
      mistakes,
      givens: writeGrid(givens),
      symbols: givens.symbols.join(''),
      word: ringedWord(board),
    });
  }

  #refuse({ board }: Game, cell: number, character: string | null, refusal: Refusal): void {
    const { size, symbols, layout } = board;
    const symbol = character && (symbols[symbolForKey(symbols, character)] ?? upperCase(character));
    this.#status.tell(explainRefusal(board, cell, excerpt(symbol), refusal));
    if (!this.#host.muted) beep();
    raise(this.#host, 'invalid-move', {
      ...locate(size, cell),
      symbol,
      reason: refusal.reason,
      conflicts: refusal.conflicts.map((other) => ({
        ...locate(size, other),
        line: layout.lineBetween(cell, other)?.kind as LineKind,
      })),
    });
  }
}
