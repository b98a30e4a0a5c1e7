import type { ReactiveController } from 'lit';
import { dayOf } from '../../game/request.js';
import { systemClock } from '../../session/clock.js';
import { Session } from '../../session/session.js';
import type { SessionEvent } from '../../session/state.js';
import { localStore, tabStore } from '../browser-store.js';
import { listen, showsControl } from '../host.js';
import type { GridProperties } from '../properties.js';
import type { HelpController } from './help.js';
import { JobController } from './job.js';

/** How often a page that is left open looks whether the seed `daily` means a new day. */
const DAY_CHECK_MS = 30_000;

/**
 * Connects a session to the page: it gives it the browser's store and clock, and tells it when the board is visible.
 */
export class SessionController implements ReactiveController {
  readonly session: Session;
  /** The search for a puzzle. */
  readonly job: JobController;
  readonly #host: GridProperties;
  readonly #help: HelpController;
  #isOnScreen = true;
  #timer?: ReturnType<typeof setTimeout>;
  #stopListening: (() => void)[] = [];

  constructor(host: GridProperties, help: HelpController, notify: (event: SessionEvent) => void) {
    this.#host = host;
    this.#help = help;
    this.job = new JobController(host);
    this.session = new Session({
      store: localStore,
      tabStore,
      clock: systemClock,
      job: this.job,
      pagePath: () => location.pathname,
      options: () => ({
        persist: host.persist as string | null,
        hintLevel: host.hintLevel,
        allowsClashes: host.mistakes === 'allow',
        showsTimer: showsControl(host, 'timer'),
        offersNew: showsControl(host, 'new'),
      }),
      notify,
    });
    host.addController(this);
  }

  hostConnected(): void {
    const syncFromStore = (): void => void this.session.syncFromStore();
    this.#stopListening = [
      localStore.watch((key) => key === this.session.playing?.slot.key && syncFromStore()),
      // A page that comes back from the browser's cache has missed the `storage` events.
      listen(window, ['storage', 'pageshow'], syncFromStore),
      listen(this.#host.ownerDocument, ['visibilitychange'], () => {
        this.#updateVisibility();
        this.#host.requestUpdate();
      }),
      this.#watchScreen(),
    ];
    syncFromStore();
    this.#updateVisibility();
  }

  hostUpdated(): void {
    this.#updateVisibility();
  }

  hostDisconnected(): void {
    for (const stop of this.#stopListening) stop();
    this.#updateVisibility();
    this.session.save();
  }

  /** Notices the element being scrolled out of the window, or hidden by the page. */
  #watchScreen(): () => void {
    // jsdom and happy-dom, in which applications run their unit tests, may have no IntersectionObserver.
    const Observer = this.#host.ownerDocument.defaultView?.IntersectionObserver;
    const observer =
      Observer &&
      new Observer((entries) => {
        this.#isOnScreen = entries[entries.length - 1].isIntersecting;
        this.#updateVisibility();
      });
    observer?.observe(this.#host);
    return () => observer?.disconnect();
  }

  #updateVisibility(): void {
    const { session } = this;
    const { isConnected, ownerDocument } = this.#host;
    session.setVisible(isConnected && !ownerDocument.hidden && this.#isOnScreen && !this.#help.isOpen);
    clearTimeout(this.#timer);
    if (session.isClockRunning) {
      this.#timer = setTimeout(() => this.#tick(), 1000 - (session.elapsedMs % 1000));
    } else if (isConnected && this.#isDaily) {
      this.#timer = setTimeout(() => this.#tick(), DAY_CHECK_MS);
    }
  }

  get #isDaily(): boolean {
    const { playing } = this.session;
    return !!playing && dayOf(playing.request) !== undefined;
  }

  #tick(): void {
    this.#updateVisibility();
    if (this.#isDaily || showsControl(this.#host, 'timer')) this.#host.requestUpdate();
  }
}
