import { GridProperties } from './properties.js';

export interface FormState {
  readonly value: string;
  /** What the browser hands back when the player returns to the page. */
  readonly restorable?: string;
  /** Why the form may not be sent, if it may not. */
  readonly missingMessage?: string;
  /** Where the browser shows that message. */
  readonly anchor?: HTMLElement;
}

/** What a form, and a script that handles forms, expects of a control. */
export abstract class FormControl extends GridProperties {
  /** @internal */
  static readonly formAssociated = true;

  /**
   * Partial, since jsdom and its like, in which applications run their unit tests, have little or none of
   * ElementInternals.
   */
  readonly #internals: Partial<ElementInternals> = this.attachInternals?.() ?? {};
  #customError = '';

  constructor() {
    super();
    // The role gives a `<label>` or `aria-label` something to name. It is not set in jsdom, whose internals lack
    // `form` and throw when a role is set.
    if ('form' in this.#internals) this.#internals.role = 'group';
    this.addEventListener('click', (event) => {
      // A click on a label arrives at the host itself.
      if (event.composedPath()[0] === this) this.focus();
    });
  }

  /** The form that the element belongs to. Setting an id sets the `form` attribute, as React expects. */
  get form(): HTMLFormElement | null {
    return this.#internals.form ?? null;
  }

  set form(id: string | null | undefined) {
    if (id == null) this.removeAttribute('form');
    else this.setAttribute('form', id);
  }

  /** As on an input. */
  get labels(): NodeList {
    return this.#internals.labels as NodeList;
  }

  /** As on an input. */
  get validity(): ValidityState {
    return this.#updatedInternals().validity as ValidityState;
  }

  /** As on an input. */
  get validationMessage(): string {
    return this.#updatedInternals().validationMessage ?? '';
  }

  /** As on an input. */
  get willValidate(): boolean {
    return this.#internals.willValidate ?? false;
  }

  /** As on an input. */
  checkValidity(): boolean {
    return this.#updatedInternals().checkValidity?.() ?? true;
  }

  /** As on an input. */
  reportValidity(): boolean {
    if (this.isConnected) this.performUpdate();
    return this.#updatedInternals().reportValidity?.() ?? true;
  }

  /** As on an input. */
  setCustomValidity(message: string): void {
    this.#customError = String(message);
    this.updateForm();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    // The form may be checked before the next update.
    if (name === 'required') this.updateForm();
  }

  /** @internal */
  formDisabledCallback(): void {
    this.requestUpdate();
  }

  /** Applies the attributes that were set since the last update. */
  protected abstract applyAttributes(): void;

  protected abstract formState(): FormState;

  protected updateForm({ value, restorable, missingMessage, anchor }: FormState = this.formState()): void {
    const flags = { valueMissing: missingMessage !== undefined, customError: this.#customError !== '' };
    this.#internals.setFormValue?.(value, restorable ?? null);
    // A page may have replaced the message by empty text, which the browser would throw at.
    this.#internals.setValidity?.(flags, this.#customError || missingMessage || ' ', anchor);
  }

  /** Chrome before 125 takes only names that start with two dashes, and throws at any other. */
  protected setState(name: string, isOn: boolean): void {
    if (!globalThis.CSS?.supports?.('selector(:state(a))')) return;
    if (isOn) this.#internals.states?.add(name);
    else this.#internals.states?.delete(name);
  }

  #updatedInternals(): Partial<ElementInternals> {
    this.applyAttributes();
    this.updateForm();
    return this.#internals;
  }
}
