import type { LitElement, ReactiveController, TemplateResult } from 'lit';
import { renderWarmUp, type WarmUpOptions } from './view.js';

/** Teaches a newcomer the rules, in a few moves on tiny boards. It stores nothing. */
export class WarmUp implements ReactiveController {
  readonly #host: LitElement;
  #lessonIndex = 0;
  #isSolved = false;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  render(options: WarmUpOptions): TemplateResult {
    return renderWarmUp({
      ...options,
      lessonIndex: this.#lessonIndex,
      isSolved: this.#isSolved,
      solve: this.#solve,
      next: this.#next,
    });
  }

  /** However the warm-up was left, it opens at its first lesson next time. */
  hostUpdated(): void {
    if (this.#find('music-grid-practice')) return;
    this.#lessonIndex = 0;
    this.#isSolved = false;
  }

  readonly #solve = (): void => {
    this.#isSolved = true;
    void this.#redrawAndFocus('music-grid-practice + button');
  };

  readonly #next = (): void => {
    this.#lessonIndex++;
    this.#isSolved = false;
    void this.#redrawAndFocus('music-grid-practice');
  };

  async #redrawAndFocus(selector: string): Promise<void> {
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    this.#find(selector)?.focus();
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }
}
