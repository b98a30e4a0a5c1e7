import { isSolved } from '../../engine/board/board.js';
import { advise, type Advice } from '../../game/advice.js';
import { shownMessage } from '../wording/feedback.js';
import { explainAdvice, type ShownStep } from '../wording/explanation.js';
import type { CursorController } from './cursor.js';
import type { PlayController } from './play.js';
import type { StatusController } from './status.js';

export interface StepDependencies {
  readonly play: PlayController;
  readonly status: StatusController;
  readonly cursor: CursorController;
}

/** The Step button: the first press points, the second explains, the third makes the move. */
export class StepController {
  readonly #play: PlayController;
  readonly #status: StatusController;
  readonly #cursor: CursorController;
  /** The presses that have not been acted on yet. Those made while the step is being worked out wait here. */
  #presses = 0;

  constructor({ play, status, cursor }: StepDependencies) {
    this.#play = play;
    this.#status = status;
    this.#cursor = cursor;
  }

  press(): void {
    this.#presses = this.#status.job.running ? this.#presses + 1 : 1;
    this.#takePresses();
  }

  /** Goes back or on through the inferences of the step that is being explained. */
  turnPage(by: 1 | -1): void {
    const game = this.#play.playableGame();
    const step = this.#status.step;
    if (!game || step?.page === undefined) return;
    const page = step.page + by;
    if (page in step.explanation.pages) this.#show({ ...step, page, squares: game.squares });
  }

  #takePresses(): void {
    while (this.#presses > 0 && !this.#status.job.running) {
      const game = this.#play.playableGame();
      if (!game || isSolved(game.board)) return;
      this.#presses--;
      const step = this.#status.step;
      if (!step) return this.#status.job.start(advise(game), (advice) => this.#onAdvice(advice));
      const { move, pages } = step.explanation;
      if (step.page === undefined && pages.length > 0)
        this.#show({ ...step, page: 0, squares: game.squares });
      else if (move) this.#play.write(move.cell, move.symbol);
      else this.#show({ ...step, page: undefined });
    }
  }

  #onAdvice(advice: Advice): void {
    const game = this.#play.playableGame();
    if (!game) return;
    if (advice.kind === 'nothing-forced' || advice.kind === 'givens-unsolvable') {
      this.#presses = 0;
      return this.#status.report(shownMessage(advice.kind));
    }
    const explanation = explainAdvice(game.board, advice);
    this.#show({ explanation, squares: game.squares });
    if (explanation.move) this.#play.countStep(explanation.move.cell);
    this.#takePresses();
  }

  #show(step: ShownStep): void {
    this.#status.showStep(step);
    const cell = this.#status.shown?.select;
    if (cell !== undefined) this.#cursor.pick(cell);
  }
}
