// Small pieces that several of the desk's views use.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { PlannedDay } from 'music-grid/desk/planned-day';
import type { Message } from './view.js';

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** Handles a text field's `change`. Text that is refused stays in the field to be mended, and is marked as invalid. */
export function onText(take: (text: string) => boolean): (event: Event) => void {
  return (event) => (event.target as HTMLElement).setAttribute('aria-invalid', `${!take(valueOf(event))}`);
}

export function isTicked(event: Event): boolean {
  return (event.target as HTMLInputElement).checked;
}

export function levelName({ level, difficulty }: PlannedDay): string {
  return level ? `Level ${level}` : difficulty[0].toUpperCase() + difficulty.slice(1);
}

export interface Select {
  readonly id: string;
  readonly label: string;
  readonly value: string;
  /** Pairs of value and text. A `value` that is not among them is added, as when a pasted tag has it. */
  readonly options: readonly (readonly [string, string])[];
  readonly disabled?: boolean;
  readonly onChange: (value: string) => void;
}

export function renderSelect({ id, label, value, options, disabled, onChange }: Select): TemplateResult {
  const all = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  return html`<label class="field">${label}
    <select id=${id} ?disabled=${disabled} @change=${(event: Event) => onChange(valueOf(event))}>
      ${all.map(([each, text]) => html`<option value=${each} .selected=${live(each === value)}>${text}</option>`)}
    </select>
  </label>`;
}

export function renderFileButton(
  id: string,
  label: string,
  accept: string,
  onFile: (file: File) => void,
): TemplateResult {
  const handleChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) onFile(input.files[0]);
    // Emptied, so that choosing the same file again counts as a change.
    input.value = '';
  };
  return html`<label class="button">
    ${label}<input id=${id} class="visually-hidden" type="file" accept=${accept} @change=${handleChange} />
  </label>`;
}

export function renderMessage(message: Message | undefined): TemplateResult {
  return html`<p class="message ${message?.isProblem ? 'problem' : ''}" role="status">${message?.text ?? nothing}</p>`;
}
