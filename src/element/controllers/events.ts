import type { ReactiveController } from 'lit';
import { locate } from '../../engine/board/cell.js';
import type { LineKind } from '../../engine/board/layout.js';
import { writeGrid } from '../../engine/text/grid-text.js';
import type { Game, Tally } from '../../game/game.js';
import { readControls, readHintLevel, readHover, readMistakes, type Option } from '../../game/options.js';
import type { Problem } from '../../game/problem.js';
import { ringedWord } from '../../game/word.js';
import type { LanguageController } from '../../i18n/language-controller.js';
import type { Session } from '../../session/session.js';
import type { Refused, SessionEvent } from '../../session/state.js';
import type { StoreFailure } from '../../session/store.js';
import { raise, type Counts, type InvalidMoveDetail, type SolvedDetail } from '../events.js';
import type { GridProperties } from '../properties.js';
import { describeProblem, refusedSymbol, sayProblem } from '../wording/feedback.js';
import type { MessageKey } from '../wording/messages.js';

const OPTION_READERS: Record<string, (text: string | null) => Option<unknown>> = {
  'hint-level': readHintLevel,
  controls: readControls,
  mistakes: readMistakes,
  hover: readHover,
};

function countsOf({ moves, elapsedMs, hintLevel, stepsShown, mistakes }: Tally): Counts {
  return { moves, elapsedMs, hintLevel, stepsShown, mistakes };
}

function describeSolved({ board, givens, tally }: Game): SolvedDetail {
  return {
    grid: writeGrid(board),
    ...countsOf(tally),
    givens: writeGrid(givens),
    symbols: givens.symbols.join(''),
    word: ringedWord(board),
  };
}

function describeRefused(refused: Refused): InvalidMoveDetail {
  const { game, cell, refusal } = refused;
  const { size, layout } = game.board;
  return {
    ...locate(size, cell),
    symbol: refusedSymbol(refused),
    reason: refusal.reason,
    conflicts: refusal.conflicts.map((other) => ({
      ...locate(size, other),
      line: layout.lineBetween(cell, other)?.kind as LineKind,
    })),
  };
}

/** Whether the page has scripts still to run, deferred ones included, any of which may add a listener. */
function isLoading({ readyState, defaultView }: Document): boolean {
  if (readyState !== 'interactive') return readyState === 'loading';
  const [timing] = defaultView?.performance.getEntriesByType?.('navigation') ?? [];
  return (timing as PerformanceNavigationTiming | undefined)?.domContentLoadedEventStart === 0;
}

/**
 * Raises the element's DOM events. `config-error`, `restored` and `save-error` can come without any action, so they
 * wait until the element is drawn and the page's scripts have run.
 */
export class EventsController implements ReactiveController {
  readonly #host: GridProperties;
  readonly #session: Session;
  readonly #language: LanguageController<MessageKey>;
  readonly #waitingProblems: Problem[] = [];
  readonly #optionsSeen = new Map<string, string | null>();
  #failureSeen?: StoreFailure;
  #wasRestored = false;

  constructor(host: GridProperties, session: Session, language: LanguageController<MessageKey>) {
    this.#host = host;
    this.#session = session;
    this.#language = language;
    host.addController(this);
  }

  raiseFor(event: SessionEvent): void {
    const host = this.#host;
    switch (event.type) {
      case 'problem':
        this.#waitingProblems.push(event.problem);
        return;
      case 'restored':
        this.#wasRestored = true;
        return;
      case 'refused':
        return raise(host, 'invalid-move', describeRefused(event));
      case 'step-shown': {
        const { game, cell, technique } = event;
        return raise(host, event.type, {
          ...locate(game.board.size, cell),
          stepsShown: game.tally.stepsShown,
          technique,
        });
      }
      case 'word-found':
        return raise(host, event.type, { word: ringedWord(event.game.board) as string });
      case 'solved':
        return raise(host, event.type, describeSolved(event.game));
      case 'revealed':
        return raise(host, event.type, { grid: writeGrid(event.game.board), ...countsOf(event.game.tally) });
      case 'game-replaced':
        return raise(host, event.type, { before: countsOf(event.before), after: countsOf(event.after) });
      case 'started':
      case 'input':
      case 'change':
        return raise(host, event.type, { grid: writeGrid(event.game.board) });
    }
  }

  /** The board plays on despite a bad option, so the console is where its author learns of it. */
  hostUpdate(): void {
    for (const [attribute, read] of Object.entries(OPTION_READERS)) {
      const text = this.#host.getAttribute(attribute);
      const problem = text === this.#optionsSeen.get(attribute) ? undefined : read(text).problem;
      this.#optionsSeen.set(attribute, text);
      if (!problem) continue;
      this.#waitingProblems.push(problem);
      console.warn(`<${this.#host.localName}> ${attribute}: ${sayProblem(this.#language.say, problem)}`);
    }
  }

  hostUpdated(): void {
    const { ownerDocument } = this.#host;
    if (!isLoading(ownerDocument)) return this.#raiseWaiting();
    // The window hears the event after the document, and so after a page that adds its listeners then.
    ownerDocument.defaultView?.addEventListener('DOMContentLoaded', this.#raiseWaiting, { once: true });
  }

  readonly #raiseWaiting = (): void => {
    const [host, { say }] = [this.#host, this.#language];
    for (const problem of this.#waitingProblems.splice(0))
      raise(host, 'config-error', describeProblem(say, problem));

    const restored = this.#wasRestored ? this.#session.game : undefined;
    this.#wasRestored = false;
    if (restored) raise(host, 'restored', { grid: writeGrid(restored.board) });

    if (!this.#session.playing) return;
    const { failure } = this.#session.playing.slot;
    const isNew = failure !== this.#failureSeen;
    this.#failureSeen = failure;
    if (failure && isNew) raise(host, 'save-error', { reason: failure, message: say('save-error') });
  };
}
