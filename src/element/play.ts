import { lowestBit } from '../engine/bits.js';
import { excerpt } from '../engine/errors.js';
import { locate } from '../engine/board/cell.js';
import { type LineKind } from '../engine/board/layout.js';
import { writeGrid } from '../engine/text/grid-text.js';
import { EMPTY } from '../engine/board/board.js';
import { findSymbol, upperCase } from '../engine/board/symbols.js';
import { advise, findAnswer, type Advice } from '../game/advice.js';
import { isSolved, redo, reset, reveal, undo, withTally, type Game } from '../game/game.js';
import { write, type Refusal } from '../game/moves.js';
import { HINT_LEVELS } from '../game/options.js';
import type { AttributeElement } from './attributes.js';
import { beep } from './beep.js';
import type { Cursor } from './cursor.js';
import { raise } from './events.js';
import { explainFault, explainStep } from './explain.js';
import { aboutCell, explainRefusal, plain, sayProblem, type Feedback } from './feedback.js';
import { Job } from './job.js';
import type { Session } from './session.js';

/** The one road that keys, pointer, pad and methods take: an action gives a new game or a refusal, then events. */
export class Play {
  feedback?: Feedback;
  notesMode = false;
  /** The search for a step or an answer. */
  readonly job: Job;
  readonly #host: AttributeElement;
  readonly #session: Session;
  readonly #cursor: Cursor;
  /** The advice on show, and the presses of the step button that still wait for it. */
  #advice?: Advice;
  #stage = 0;
  #presses = 0;

  constructor(host: AttributeElement, session: Session, cursor: Cursor) {
    this.#host = host;
    this.#session = session;
    this.#cursor = cursor;
    this.job = new Job(host);
  }

  /** The game, if the player may change it now. */
  #playable(): Game | undefined {
    this.#session.sync();
    const game = this.#host.readOnly || this.#host.matches(':disabled') ? undefined : this.#session.game;
    if (game) this.#session.clock.start();
    return game;
  }

  /** Replaces the status line, and with it any step that was under way. */
  tell(feedback?: Feedback): void {
    this.feedback = feedback;
    this.#advice = undefined;
    this.#stage = 0;
    this.job.cancel();
  }

  /** What was said of one board must not outlive it. A step stays up while the player takes notes. */
  follow(before: Game | undefined, now: Game | undefined): void {
    if (before?.squares === now?.squares) return;
    const sameBoard = before && now && writeGrid(before.board) === writeGrid(now.board);
    if (!sameBoard || this.feedback?.tone !== 'advice') this.tell();
  }

  #act(change: (game: Game) => Game, feedback?: Feedback): void {
    const current = this.#playable();
    if (!current) return;
    const before = this.#session.tallied(current);
    const after = change(before);
    this.#session.commit(after);
    if (feedback && after.past !== before.past) this.tell(isSolved(after) ? undefined : feedback);
    if (writeGrid(after.board) !== writeGrid(before.board)) this.#raiseChange();
  }

  /** The board is read for each event, since a listener to the first may change it. */
  #raiseChange(): void {
    for (const name of ['input', 'change'] as const) {
      const game = this.#session.game;
      if (game) raise(this.#host, name, { grid: writeGrid(game.board) });
    }
  }

  /** Places or notes a character, or clears the cell for null. False if it was not taken. */
  write(cell: number, character: string | null, asNote = false): boolean {
    const game = this.#playable();
    if (!game) return false;
    const result = write(game, cell, character, asNote);
    if ('reason' in result) return this.#refuse(game, cell, character, result);
    if (result === game) {
      if (asNote && character !== null) this.tell(plain('note-on-letter'));
      return true;
    }
    const after = this.#session.tallied(result);
    const { moves, elapsedMs, hintLevel, stepsShown, ending } = after.tally;
    const moved = moves > game.tally.moves;
    // A screen reader speaks the focused cell's change by itself.
    const unseen = moved && this.#cursor.focused !== cell;
    const said = aboutCell(
      after.board.cells[cell] === EMPTY ? 'cell-empty' : 'cell-filled',
      after.board,
      cell,
    );
    this.#act(() => after, unseen ? said : undefined);
    if (ending !== game.tally.ending) {
      const grid = writeGrid(after.board);
      raise(this.#host, 'solved', { grid, moves, elapsedMs, hintLevel: HINT_LEVELS[hintLevel], stepsShown });
    }
    return true;
  }

  #refuse({ board }: Game, cell: number, character: string | null, refusal: Refusal): false {
    const { size, symbols } = board;
    const symbol = character && (symbols[findSymbol(symbols, character)] ?? upperCase(character));
    this.tell(explainRefusal(board, cell, excerpt(symbol), refusal));
    if (!this.#host.muted) beep();
    raise(this.#host, 'invalid-move', {
      ...locate(size, cell),
      symbol,
      reason: refusal.reason,
      conflicts: refusal.conflicts.map((other) => ({
        ...locate(size, other),
        line: board.layout.lineBetween(cell, other)?.kind as LineKind,
      })),
    });
    return false;
  }

  toggleNotes(): void {
    if (!this.#playable()) return;
    this.notesMode = !this.notesMode;
    this.tell(plain(this.notesMode ? 'notes-on' : 'notes-off'));
  }

  undo(): void {
    this.#act(undo, plain('undone'));
  }

  redo(): void {
    this.#act(redo, plain('redone'));
  }

  reset(): void {
    this.#act(reset, plain('was-reset'));
  }

  reveal(): void {
    const game = this.#playable();
    if (!game || isSolved(game)) return;
    this.tell();
    this.job.start(findAnswer(game.givens), (solution) => {
      if (solution) this.#act((now) => (now.givens === game.givens ? reveal(now, solution) : now));
      else this.tell(plain('no-answer'));
    });
  }

  newPuzzle(): void {
    if (!this.#playable()) return;
    this.tell();
    this.#session.deal((problem) => {
      if (problem) return this.tell({ text: (say) => sayProblem(say, problem), tone: 'refusal' });
      this.tell(plain('dealt'));
      this.#raiseChange();
    });
  }

  /** The first press points, the second explains, the third makes the move. */
  showStep(): void {
    // Presses made while the step is being worked out all count.
    this.#presses = this.job.running ? this.#presses + 1 : 1;
    this.#takePresses();
  }

  #takePresses(): void {
    while (this.#presses && !this.job.running) {
      const game = this.#playable();
      if (!game || isSolved(game)) return;
      if (!this.#advice) {
        return this.job.start(advise(game), (advice) => {
          this.#advice = advice;
          this.#takePresses();
        });
      }
      this.#presses--;
      this.#advance(game, this.#advice);
    }
  }

  #advance(game: Game, { step, fault }: Advice): void {
    const { board, tally } = game;
    const placement = step?.at(-1);
    const cell = placement?.cells[0] ?? fault;
    if (cell === undefined) return this.tell(plain('nothing-forced'));
    const stage = ++this.#stage;
    if (stage === 3)
      return void this.write(cell, placement ? board.symbols[lowestBit(placement.mask)] : null);
    if (stage === 1) this.#session.commit(withTally(game, { stepsShown: tally.stepsShown + 1 }));
    this.feedback = step ? explainStep(board, step, stage > 1) : explainFault(board, cell, stage > 1);
    if (!step || this.feedback.marks?.get(cell) === 'target') this.#cursor.select(cell);
  }
}
