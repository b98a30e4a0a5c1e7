import { isSolved } from '../../engine/board/board.js';
import { advise, type Advice } from '../../game/advice.js';
import { plain } from '../wording/feedback.js';
import { prepareLesson, type LessonPlace } from '../wording/lesson.js';
import type { CursorController } from './cursor.js';
import type { PlayController } from './play.js';
import type { StatusController } from './status.js';

export interface StepParts {
  readonly play: PlayController;
  readonly status: StatusController;
  readonly cursor: CursorController;
}

/** The Step button: the first press points, the second explains, the third makes the move. */
export class StepController {
  readonly #play: PlayController;
  readonly #status: StatusController;
  readonly #cursor: CursorController;
  /** Presses made while the step is being worked out all count. */
  #presses = 0;

  constructor({ play, status, cursor }: StepParts) {
    this.#play = play;
    this.#status = status;
    this.#cursor = cursor;
  }

  press(): void {
    this.#presses = this.#status.job.running ? this.#presses + 1 : 1;
    this.#takePresses();
  }

  /** Goes back or on through the inferences of the step that is being explained. */
  turn(by: 1 | -1): void {
    const game = this.#play.playableGame();
    const place = this.#status.place;
    if (!game || place?.scene === undefined) return;
    const scene = place.scene + by;
    if (scene in place.lesson.scenes) this.#show({ ...place, scene, squares: game.squares });
  }

  #takePresses(): void {
    while (this.#presses > 0 && !this.#status.job.running) {
      const game = this.#play.playableGame();
      if (!game || isSolved(game.board)) return;
      this.#presses--;
      const place = this.#status.place;
      if (!place) return this.#status.job.start(advise(game), (advice) => this.#onAdvice(advice));
      const { move, scenes } = place.lesson;
      if (place.scene === undefined && scenes.length > 0)
        this.#show({ ...place, scene: 0, squares: game.squares });
      else if (move) this.#play.write(move.cell, move.symbol);
      else this.#show({ ...place, scene: undefined });
    }
  }

  #onAdvice(advice: Advice): void {
    const game = this.#play.playableGame();
    if (!game) return;
    if (advice.kind === 'nothing-forced' || advice.kind === 'givens-unsolvable') {
      this.#presses = 0;
      return this.#status.tell(plain(advice.kind));
    }
    const lesson = prepareLesson(advice);
    this.#show({ lesson, squares: game.squares });
    if (lesson.move) this.#play.countStep(lesson.move.cell);
    this.#takePresses();
  }

  #show(place: LessonPlace): void {
    this.#status.teach(place);
    const cell = this.#status.shown?.select;
    if (cell !== undefined) this.#cursor.pick(cell);
  }
}
