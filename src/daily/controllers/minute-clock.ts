import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { MINUTE_MS } from '../../game/days.js';

/**
 * Redraws its host whenever the clock shows another minute. It checks each second, because a timer set for midnight
 * would be wrong after the device has slept or its clock has been set.
 */
export class MinuteClock implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #minute?: number;
  #timer?: ReturnType<typeof setInterval>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#timer = setInterval(() => this.#checkMinute(), 1000);
    this.#checkMinute();
  }

  hostDisconnected(): void {
    clearInterval(this.#timer);
  }

  #checkMinute(): void {
    const minute = Math.floor(Date.now() / MINUTE_MS);
    if (minute !== this.#minute) this.#host.requestUpdate();
    this.#minute = minute;
  }
}
