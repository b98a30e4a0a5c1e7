import type { ReactiveController } from 'lit';
import { focusedWithin } from '../host.js';
import type { GridProperties } from '../properties.js';

/** Whether "How to play" covers the game. It takes the focus only from within the element. */
export class HelpController implements ReactiveController {
  readonly #host: GridProperties;
  #isOpen = false;
  #takesFocus = false;

  constructor(host: GridProperties) {
    this.#host = host;
    host.addController(this);
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  open(): void {
    this.#isOpen = true;
    this.#takesFocus = focusedWithin(this.#host) !== undefined;
    this.#host.requestUpdate();
  }

  close(): void {
    this.#isOpen = false;
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    if (this.#takesFocus) this.#host.shadowRoot?.querySelector<HTMLElement>('[role=dialog]')?.focus();
    this.#takesFocus = false;
  }
}
