import type { ReactiveController, ReactiveElement } from 'lit';
import { MINUTE_MS } from '../../game/days.js';

/** Redraws its host when the clock shows another minute, and when another tab has stored something. */
export class OutsideChangesController implements ReactiveController {
  readonly #host: ReactiveElement;
  #minute?: number;
  #timer?: ReturnType<typeof setInterval>;
  #connection?: AbortController;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#host.ownerDocument.defaultView?.addEventListener('storage', () => this.#host.requestUpdate(), {
      signal,
    });
    // A timer set for midnight would be wrong after the device has slept or its clock has been set.
    this.#timer = setInterval(() => this.#checkMinute(), 1000);
    this.#checkMinute();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    clearInterval(this.#timer);
  }

  #checkMinute(): void {
    const minute = Math.floor(Date.now() / MINUTE_MS);
    if (minute !== this.#minute) this.#host.requestUpdate();
    this.#minute = minute;
  }
}
