import type { ReactiveController } from 'lit';
import { isSolved } from '../../engine/board/board.js';
import { locate } from '../../engine/board/cell.js';
import type { LineKind } from '../../engine/board/layout.js';
import { symbolForKey, upperCase } from '../../engine/board/symbols.js';
import { excerpt } from '../../engine/errors.js';
import { writeGrid } from '../../engine/text/grid-text.js';
import type { Game, Tally } from '../../game/game.js';
import { readControls, readHintLevel, readHover, readMistakes, type Option } from '../../game/options.js';
import type { Problem } from '../../game/problem.js';
import { ringedWord } from '../../game/word.js';
import type { LanguageController } from '../../i18n/language-controller.js';
import type { Session } from '../../session/session.js';
import type { Refused, SessionEvent } from '../../session/state.js';
import type { StoreFailure } from '../../session/store.js';
import { beep } from '../effects/beep.js';
import { raise, type Counts, type SolvedDetail } from '../events.js';
import { showsControl } from '../host.js';
import type { GridProperties } from '../properties.js';
import {
  describeProblem,
  describeWriting,
  explainRefusal,
  shownMessage,
  spokenMessage,
  sayProblem,
} from '../wording/feedback.js';
import type { MessageKey } from '../wording/messages.js';
import type { StatusController } from './status.js';

const OPTION_READERS: Record<string, (text: string | null) => Option<unknown>> = {
  'hint-level': readHintLevel,
  controls: readControls,
  mistakes: readMistakes,
  hover: readHover,
};

export interface AnnouncerDependencies {
  readonly session: Session;
  readonly language: LanguageController<MessageKey>;
  readonly status: StatusController;
}

function countsOf({ moves, elapsedMs, hintLevel, stepsShown, mistakes }: Tally): Counts {
  return { moves, elapsedMs, hintLevel, stepsShown, mistakes };
}

function describeSolved({ board, givens, tally }: Game): SolvedDetail {
  const { moves, elapsedMs, hintLevel, stepsShown, mistakes } = tally;
  return {
    grid: writeGrid(board),
    moves,
    elapsedMs,
    hintLevel,
    stepsShown,
    mistakes,
    givens: writeGrid(givens),
    symbols: givens.symbols.join(''),
    word: ringedWord(board),
  };
}

/**
 * Tells the player and the page what has happened in the session: by the status line, and by DOM events.
 * `config-error`, `restored` and `save-error` are not raised until the element has been drawn.
 */
export class Announcer implements ReactiveController {
  readonly #host: GridProperties;
  readonly #dependencies: AnnouncerDependencies;
  readonly #waitingProblems: Problem[] = [];
  readonly #optionsSeen = new Map<string, string | null>();
  #failureSeen?: StoreFailure;
  #wasRestored = false;

  constructor(host: GridProperties, dependencies: AnnouncerDependencies) {
    this.#host = host;
    this.#dependencies = dependencies;
    host.addController(this);
  }

  announce(event: SessionEvent): void {
    const host = this.#host;
    const { status } = this.#dependencies;
    switch (event.type) {
      case 'game-changed':
        return status.followGame(event.before, event.game);
      case 'problem':
        this.#waitingProblems.push(event.problem);
        return host.requestUpdate();
      case 'restored':
        this.#wasRestored = true;
        return;
      case 'deal-failed':
        return status.report({ text: (say) => sayProblem(say, event.problem), tone: 'refusal' });
      case 'written':
        return status.report(describeWriting(event.game, event.cell));
      case 'refused':
        return this.#announceRefusal(event);
      case 'notes-filled':
        return status.report(spokenMessage(event.type));
      case 'was-reset':
        return this.#announceReset();
      case 'undone':
      case 'redone':
      case 'dealt':
      case 'note-on-letter':
        return status.report(shownMessage(event.type));
      case 'step-shown': {
        const { board, tally } = event.game;
        return raise(host, event.type, { ...locate(board.size, event.cell), stepsShown: tally.stepsShown });
      }
      case 'word-found':
        return this.#announceWord(event.game);
      case 'solved':
        return raise(host, event.type, { ...describeSolved(event.game), ...host.eventDetail });
      case 'started':
        return raise(host, event.type, { grid: writeGrid(event.game.board), ...host.eventDetail });
      case 'tally-replaced':
        if (event.before !== event.after)
          raise(host, 'game-replaced', { before: countsOf(event.before), after: countsOf(event.after) });
        return host.onTallyReplaced?.(event.before, event.after);
      case 'revealed':
        return raise(host, event.type, { grid: writeGrid(event.game.board), ...countsOf(event.game.tally) });
      default:
        return raise(host, event.type, { grid: writeGrid(event.game.board) });
    }
  }

  hostUpdate(): void {
    for (const [attribute, read] of Object.entries(OPTION_READERS)) {
      const text = this.#host.getAttribute(attribute);
      const problem = text === this.#optionsSeen.get(attribute) ? undefined : read(text).problem;
      if (problem) this.#waitingProblems.push(problem);
      this.#optionsSeen.set(attribute, text);
    }
  }

  hostUpdated(): void {
    const { language, session } = this.#dependencies;
    for (const problem of this.#waitingProblems.splice(0))
      raise(this.#host, 'config-error', describeProblem(language.say, problem));

    const restored = this.#wasRestored ? session.game : undefined;
    this.#wasRestored = false;
    if (restored) raise(this.#host, 'restored', { grid: writeGrid(restored.board) });

    if (!session.playing) return;
    const { failure } = session.playing.slot;
    const isNew = failure !== this.#failureSeen;
    this.#failureSeen = failure;
    if (failure && isNew)
      raise(this.#host, 'save-error', { reason: failure, message: language.say('save-error') });
  }

  #announceWord({ board }: Game): void {
    const word = ringedWord(board) as string;
    if (!isSolved(board))
      this.#dependencies.status.report({ text: (say) => say('word-found', { word }), tone: 'found' });
    raise(this.#host, 'word-found', { word });
  }

  /**
   * Without the Undo button a phone has no way to undo, so the message then does not mention undo. A text that the
   * page has supplied is always used.
   */
  #announceReset(): void {
    const offersUndo = showsControl(this.#host, 'undo');
    this.#dependencies.status.report({
      text: (say) => say(offersUndo || say.isReplaced('was-reset') ? 'was-reset' : 'was-reset-no-undo'),
    });
  }

  #announceRefusal({ game: { board }, cell, character, refusal }: Refused): void {
    const { size, symbols, layout } = board;
    const symbol = character && (symbols[symbolForKey(symbols, character)] ?? upperCase(character));
    this.#dependencies.status.report(explainRefusal(board, cell, excerpt(symbol), refusal));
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
