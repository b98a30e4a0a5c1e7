import { focusedWithin } from '../host.js';
import type { GridProperties } from '../properties.js';

/** Whether the rarer controls, which a small screen puts behind the More button, are on show. */
export class MoreController {
  readonly #host: GridProperties;
  #isOpen = false;

  constructor(host: GridProperties) {
    this.#host = host;
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  toggle(): void {
    this.#isOpen = !this.#isOpen;
    this.#host.requestUpdate();
  }

  /** The focus goes back to the More button, since the button that has it is about to be hidden. */
  close(): void {
    if (!this.#isOpen) return;
    this.toggle();
    if (focusedWithin(this.#host)) this.#host.shadowRoot?.querySelector<HTMLElement>('[part~=more]')?.focus();
  }

  readonly handleFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (this.#isOpen && !(currentTarget as Node).contains(relatedTarget as Node | null)) this.toggle();
  };
}
