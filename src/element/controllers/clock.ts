import type { ReactiveController } from 'lit';
import { listen, shows } from '../host.js';
import type { GridProperties } from '../properties.js';

export interface ClockOwner {
  /** Whether there is a game in sight that is not over. */
  isPlaying(): boolean;
  /** The time that the game has already been given. */
  bankedMs(): number;
  /** The clock is about to stop: the last chance to `take` its time. */
  beforeStop(): void;
}

/** Measures playing time. Once started, it runs while the game is in sight and not paused. */
export class ClockController implements ReactiveController {
  #paused = false;
  #started = false;
  #runningSince?: number;
  #nextTick?: ReturnType<typeof setTimeout>;
  #stopListening?: () => void;
  readonly #host: GridProperties;
  readonly #owner: ClockOwner;

  constructor(host: GridProperties, owner: ClockOwner) {
    this.#host = host;
    this.#owner = owner;
    host.addController(this);
  }

  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    this.#follow();
    this.#host.requestUpdate();
  }

  get elapsedMs(): number {
    return this.#owner.bankedMs() + this.#untakenMs(Math.floor(performance.now()));
  }

  start(): void {
    this.#started = true;
    this.#follow();
  }

  /** Forgets the time not yet taken, and waits for the next start. */
  reset(): void {
    this.#started = false;
    this.#paused = false;
    this.#runningSince = undefined;
  }

  /** The whole milliseconds played since the last call. */
  take(): number {
    const now = Math.floor(performance.now());
    const played = this.#untakenMs(now);
    if (this.#runningSince !== undefined) this.#runningSince = now;
    return played;
  }

  hostConnected(): void {
    this.#stopListening = listen(this.#host.ownerDocument, ['visibilitychange'], () => {
      this.#follow();
      this.#host.requestUpdate();
    });
    this.#follow();
  }

  hostUpdated(): void {
    this.#follow();
    clearTimeout(this.#nextTick);
    if (this.#runningSince === undefined || !shows(this.#host, 'timer')) return;
    this.#nextTick = setTimeout(() => this.#host.requestUpdate(), 1000 - (this.elapsedMs % 1000));
  }

  hostDisconnected(): void {
    this.#stopListening?.();
    clearTimeout(this.#nextTick);
    this.#follow();
  }

  #untakenMs(now: number): number {
    return now - (this.#runningSince ?? now);
  }

  #follow(): void {
    const inSight = this.#host.isConnected && !this.#host.ownerDocument.hidden && !this.#paused;
    if (this.#started && inSight && this.#owner.isPlaying()) {
      this.#runningSince ??= Math.floor(performance.now());
    } else if (this.#runningSince !== undefined) {
      this.#owner.beforeStop();
      this.#runningSince = undefined;
    }
  }
}
