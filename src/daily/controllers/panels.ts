import type { LitElement, ReactiveController } from 'lit';
import type { MusicGrid } from '../../element/index.js';
import type { Panel } from '../views/view.js';

/** Long enough for the board's own celebration. */
const FINISH_DELAY_MS = 1400;

/** Which panel lies over the board. It moves the focus along, and stops the timer while the board is covered. */
export class Panels implements ReactiveController {
  current?: Panel;
  readonly #host: LitElement;
  #opener?: HTMLElement;
  #pausedGrid?: MusicGrid;
  #finishTimer?: ReturnType<typeof setTimeout>;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  get #grid(): MusicGrid | null {
    return this.#host.renderRoot.querySelector('music-grid');
  }

  /** Shows a panel, or the board, and leaves the focus where it is. */
  show(panel: Panel | undefined): void {
    clearTimeout(this.#finishTimer);
    this.current = panel;
    this.#opener = undefined;
    if (panel) this.#pause();
    else this.#resume();
    this.#host.requestUpdate();
  }

  open(panel: Panel): void {
    this.show(panel);
    this.#opener = this.#host.renderRoot.querySelector<HTMLElement>('button:focus') ?? undefined;
    void this.focus();
  }

  close(): void {
    const opener = this.#opener;
    this.show(undefined);
    void this.focus(opener);
  }

  /** Opens the result after a moment. It does not pull back a player who has moved on to the rest of the page. */
  finish(): void {
    this.#finishTimer = setTimeout(() => {
      const { activeElement, body } = this.#host.ownerDocument;
      const staysHere = this.#host.matches(':focus-within') || activeElement === body;
      this.show('result');
      if (staysHere) void this.focus();
    }, FINISH_DELAY_MS);
  }

  /** Once it is drawn, focuses `wanted` if it is still there, else the panel, else the board. */
  async focus(wanted?: HTMLElement): Promise<void> {
    await this.#host.updateComplete;
    const panel = this.#host.renderRoot.querySelector<HTMLElement>('[role=dialog]');
    const target = wanted?.isConnected ? wanted : (panel ?? this.#grid);
    // Focusing alone would scroll a panel to the middle of the screen, and the header off it.
    panel?.scrollIntoView({ block: 'nearest' });
    target?.focus({ preventScroll: target === panel });
  }

  hostDisconnected(): void {
    clearTimeout(this.#finishTimer);
  }

  #pause(): void {
    const grid = this.#grid;
    if (!grid || grid.paused || grid.solved || grid.elapsedMs === 0) return;
    grid.pause();
    this.#pausedGrid = grid;
  }

  #resume(): void {
    this.#pausedGrid?.resume();
    this.#pausedGrid = undefined;
  }
}
