import type { ReactiveController } from 'lit';
import { writeGrid } from '../../engine/text/grid-text.js';
import { readControls, readHintLevel, readHover, readMistakes, type Option } from '../../game/options.js';
import type { Problem } from '../../game/problem.js';
import type { LanguageController } from '../../language/language-controller.js';
import { raise } from '../events.js';
import type { GridProperties } from '../properties.js';
import { describeProblem } from '../wording/feedback.js';
import type { MessageKey } from '../wording/messages.js';
import type { GameController } from './game.js';
import type { SaveFailure } from './storage.js';

const OPTIONS: Record<string, (text: string | null) => Option<unknown>> = {
  'hint-level': readHintLevel,
  controls: readControls,
  mistakes: readMistakes,
  hover: readHover,
};

export interface ReportParts {
  readonly language: LanguageController<MessageKey>;
  readonly games: GameController;
}

/** Raises the events that no action of the player's causes. They wait until the element is drawn. */
export class ReportController implements ReactiveController {
  readonly #host: GridProperties;
  readonly #parts: ReportParts;
  readonly #problems: Problem[] = [];
  readonly #optionsSeen = new Map<string, string | null>();
  #failureSeen?: SaveFailure;
  #wasRestored = false;

  constructor(host: GridProperties, parts: ReportParts) {
    this.#host = host;
    this.#parts = parts;
    host.addController(this);
  }

  readonly reportProblem = (problem: Problem): void => {
    this.#problems.push(problem);
    this.#host.requestUpdate();
  };

  reportRestored(): void {
    this.#wasRestored = true;
  }

  hostUpdate(): void {
    for (const [attribute, read] of Object.entries(OPTIONS)) {
      const text = this.#host.getAttribute(attribute);
      const problem = text === this.#optionsSeen.get(attribute) ? undefined : read(text).problem;
      if (problem) this.#problems.push(problem);
      this.#optionsSeen.set(attribute, text);
    }
  }

  hostUpdated(): void {
    const { language, games } = this.#parts;
    for (const problem of this.#problems.splice(0))
      raise(this.#host, 'config-error', describeProblem(language.say, problem));

    const restored = this.#wasRestored ? games.game : undefined;
    this.#wasRestored = false;
    if (restored) raise(this.#host, 'restored', { grid: writeGrid(restored.board) });

    const { failure } = games.storage;
    const isNew = failure !== this.#failureSeen;
    this.#failureSeen = failure;
    if (failure && isNew)
      raise(this.#host, 'save-error', { reason: failure, message: language.say('save-error') });
  }
}
