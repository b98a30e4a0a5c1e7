import type { ReactiveController } from 'lit';
import { readControls, type Control } from '../../game/options.js';
import { dayOf } from '../../game/request.js';
import { systemClock } from '../../session/clock.js';
import { Session } from '../../session/session.js';
import type { SessionEvent } from '../../session/state.js';
import { sameBoard } from '../../game/game.js';
import { localStore, tabStore } from '../browser-store.js';
import { abortControllerFor, isDisabled } from '../dom.js';
import type { GridProperties } from '../properties.js';
import { followSession } from '../state/follow-session.js';
import type { Play } from '../state/play.js';
import { FIRST_UI, type Ui } from '../state/ui.js';
import { JobController } from './job.js';

/** How often a page that is left open looks whether the seed `daily` means a new day. */
const DAY_CHECK_MS = 30_000;

/**
 * The element's `Play`. It holds the two states, gives the session the browser's store and clock, and tells it when
 * the board is visible.
 */
export class PlayController implements Play, ReactiveController {
  readonly session: Session;
  readonly adviceJob: JobController;
  /** The search for a puzzle. */
  readonly puzzleJob: JobController;
  readonly #host: GridProperties;
  #ui = FIRST_UI;
  #isOnScreen = true;
  #timer?: ReturnType<typeof setTimeout>;
  #connection?: AbortController;

  constructor(host: GridProperties, onEvent: (event: SessionEvent) => void) {
    this.#host = host;
    this.adviceJob = new JobController(host);
    this.puzzleJob = new JobController(host);
    this.session = new Session({
      store: localStore,
      tabStore,
      clock: systemClock,
      job: this.puzzleJob,
      pagePath: () => location.pathname,
      options: () => ({
        persist: host.persist as string | null,
        hintLevel: host.hintLevel,
        allowsClashes: host.mistakes === 'allow',
        showsTimer: this.controls.includes('timer'),
        offersNew: this.controls.includes('new'),
      }),
      notify: (event) => {
        // A search for a step would end in advice about a board that is gone.
        if (
          event.type === 'game-changed' &&
          !(event.before && sameBoard(event.before.board, event.game.board))
        )
          this.adviceJob.cancel();
        this.ui = followSession(this.ui, event, this.controls);
        onEvent(event);
      },
    });
    host.addController(this);
  }

  get ui(): Ui {
    return this.#ui;
  }

  set ui(ui: Ui) {
    this.#ui = ui;
    this.#host.requestUpdate();
  }

  get controls(): readonly Control[] {
    return readControls(this.#host.controls).value;
  }

  get isLocked(): boolean {
    return this.#host.readOnly || isDisabled(this.#host) || this.session.isPaused;
  }

  hostConnected(): void {
    this.#connection = abortControllerFor(this.#host);
    const { signal } = this.#connection;
    const syncFromStore = (): void => void this.session.syncFromStore();
    const stopWatching = localStore.watch((key) => key === this.session.playing?.slot.key && syncFromStore());
    signal.addEventListener('abort', stopWatching);
    // A page that comes back from the browser's cache has missed the `storage` events.
    for (const type of ['storage', 'pageshow']) window.addEventListener(type, syncFromStore, { signal });
    this.#host.ownerDocument.addEventListener('visibilitychange', () => this.#tick(), { signal });
    this.#watchScreen(signal);
    syncFromStore();
    this.#updateVisibility();
  }

  hostUpdated(): void {
    this.#updateVisibility();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#updateVisibility();
    this.session.save();
  }

  /** Notices the element being scrolled out of the window, or hidden by the page. */
  #watchScreen(signal: AbortSignal): void {
    // jsdom and happy-dom, in which applications run their unit tests, may have no IntersectionObserver.
    const Observer = this.#host.ownerDocument.defaultView?.IntersectionObserver;
    if (!Observer) return;
    const observer = new Observer((entries) => {
      this.#isOnScreen = entries[entries.length - 1].isIntersecting;
      this.#updateVisibility();
    });
    observer.observe(this.#host);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  #updateVisibility(): void {
    const { session } = this;
    const { isConnected, ownerDocument } = this.#host;
    session.setVisible(isConnected && !ownerDocument.hidden && this.#isOnScreen && this.ui.panel !== 'help');
    clearTimeout(this.#timer);
    if (session.isClockRunning) {
      this.#timer = setTimeout(() => this.#tick(), 1000 - (session.elapsedMs % 1000));
    } else if (isConnected && this.#followsDate) {
      this.#timer = setTimeout(() => this.#tick(), DAY_CHECK_MS);
    }
  }

  get #followsDate(): boolean {
    const { playing } = this.session;
    return !!playing && dayOf(playing.request) !== undefined;
  }

  #tick(): void {
    this.#updateVisibility();
    if (this.#followsDate || this.controls.includes('timer')) this.#host.requestUpdate();
  }
}
