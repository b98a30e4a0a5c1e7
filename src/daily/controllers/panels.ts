import type { LitElement, ReactiveController } from 'lit';
import type { MusicGrid } from '../../element/index.js';
import type { Panel } from '../views/view.js';

/** Long enough for the board's own celebration. */
const FINISH_DELAY_MS = 1400;

/** The panels that are about one day's game. The others stay open when the day changes, as at midnight. */
const PANELS_OF_A_DAY: readonly (Panel | undefined)[] = ['result', 'give-up', undefined];

/** Keeps track of which panel covers the board. It moves the focus along, and stops the timer behind a panel. */
export class PanelController implements ReactiveController {
  current?: Panel;
  /** The panel to show in place of the board, once the current one is closed. */
  queued?: Panel;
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
    if (panel === this.queued) this.queued = undefined;
    this.#opener = undefined;
    if (panel) this.#pause();
    else this.#resume();
    this.#host.requestUpdate();
  }

  /** Shows a panel and focuses it. */
  open(panel: Panel): void {
    this.show(panel);
    this.#opener = this.#host.renderRoot.querySelector<HTMLElement>('button:focus') ?? undefined;
    void this.focus();
  }

  /** Goes back to the board, and gives the focus back to the button that opened the panel. */
  close(): void {
    const opener = this.#opener;
    this.show(undefined);
    void this.focus(opener);
  }

  /** Called when another day's game is shown. A finished one opens with its result. */
  changeGame(isFinished: boolean): void {
    this.queued = isFinished ? 'result' : undefined;
    if (PANELS_OF_A_DAY.includes(this.current)) this.show(undefined);
  }

  /** If nothing covers the board, shows the queued panel, or else the `introduction` that a newcomer needs. */
  showQueued(introduction: Panel | undefined): void {
    const panel = this.queued ?? introduction;
    if (panel && !this.current) this.show(panel);
  }

  /** Opens the result after a moment. It takes no focus from a player who has moved on to the rest of the page. */
  showResultSoon(): void {
    this.#finishTimer = setTimeout(() => {
      const { activeElement, body } = this.#host.ownerDocument;
      const isStillHere = this.#host.matches(':focus-within') || activeElement === body;
      this.show('result');
      if (isStillHere) void this.focus();
    }, FINISH_DELAY_MS);
  }

  /** After the next update, focuses the panel if there is one, else `button` if it is still there, else the board. */
  async focus(button?: HTMLElement): Promise<void> {
    await this.#host.updateComplete;
    const panel = this.#host.renderRoot.querySelector<HTMLElement>('[role=dialog]');
    const target = panel ?? (button?.isConnected ? button : this.#grid);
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
