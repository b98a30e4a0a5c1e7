import { AttributeElement } from './attributes.js';

/** What a form expects of one of its controls. */
export class FormElement extends AttributeElement {
  /** @internal */
  static readonly formAssociated = true;
  readonly #internals = this.attachInternals();

  constructor() {
    super();
    // So that a `<label>` or `aria-label` has something to name.
    this.#internals.role = 'group';
    this.addEventListener('click', (event) => {
      // A click on a label arrives at the host itself.
      if (event.composedPath()[0] === this) this.focus();
    });
  }

  /** The form that the element belongs to. */
  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  /** As on an input. */
  get validity(): ValidityState {
    return this.#upToDate().validity;
  }

  /** As on an input. */
  get validationMessage(): string {
    return this.#upToDate().validationMessage;
  }

  /** As on an input. */
  get willValidate(): boolean {
    return this.#internals.willValidate;
  }

  /** As on an input. */
  checkValidity(): boolean {
    return this.#upToDate().checkValidity();
  }

  /** As on an input. */
  reportValidity(): boolean {
    return this.#upToDate().reportValidity();
  }

  /** @internal */
  formDisabledCallback(): void {
    this.requestUpdate();
  }

  #upToDate(): ElementInternals {
    if (this.isConnected) this.performUpdate();
    return this.#internals;
  }

  /** `complaint` is why the form may not be sent, if it may not. */
  protected tellForm(value: string, complaint?: string, anchor?: HTMLElement): void {
    this.#internals.setFormValue(value);
    this.#internals.setValidity({ valueMissing: !!complaint }, complaint, anchor);
  }
}
