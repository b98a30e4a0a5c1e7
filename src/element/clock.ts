import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Measures playing time: it runs once started, while the element is in a page that is on show. */
export class Clock implements ReactiveController {
  #started = false;
  #since?: number;
  readonly #beforePause: () => void;

  constructor(host: ReactiveControllerHost, beforePause: () => void) {
    host.addController(this);
    this.#beforePause = beforePause;
  }

  start(): void {
    this.#started = true;
    this.#since ??= Math.floor(performance.now());
  }

  /** Forgets the time so far, and waits for the next start. */
  reset(): void {
    this.#started = false;
    this.#since = undefined;
  }

  /** The whole milliseconds played since the last call. */
  read(): number {
    const since = this.#since;
    return since === undefined ? 0 : (this.#since = Math.floor(performance.now())) - since;
  }

  readonly #follow = (): void => this.#setRunning(!document.hidden);

  #setRunning(running: boolean): void {
    if (!this.#started) return;
    if (running) return this.start();
    this.#beforePause();
    this.#since = undefined;
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#follow);
    this.#follow();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#follow);
    this.#setRunning(false);
  }
}
