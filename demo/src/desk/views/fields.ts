// Small pieces that several of the desk's views use.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Edit } from '../plan/desk.js';
import type { PlannedDay } from '../plan/planned-day.js';
import type { Message, View } from './view.js';

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function isTicked(event: Event): boolean {
  return (event.target as HTMLInputElement).checked;
}

export function levelName({ level, difficulty }: PlannedDay): string {
  return level ? `Level ${level}` : difficulty[0].toUpperCase() + difficulty.slice(1);
}

export interface TextField {
  readonly id: string;
  readonly label: string;
  readonly help?: string;
  readonly value: string | undefined;
  readonly placeholder?: string;
  readonly readonly?: boolean;
  readonly spellcheck?: boolean;
  /** Names the change for the Undo button. */
  readonly changeLabel: string;
  readonly editFor: (text: string) => Edit;
  readonly onChanged?: () => void;
}

export function renderTextField({ refused, intents }: View, field: TextField): TemplateResult {
  const { id, label, help, value = '', placeholder, readonly, spellcheck = false } = field;
  const refusal = refused?.[id];
  const handleChange = (event: Event): void => {
    intents.changeText(id, valueOf(event), field.changeLabel, field.editFor(valueOf(event)));
    field.onChanged?.();
  };
  return html`<label class="field">
      <span>${label} ${help ? html`<span class="help">(${help})</span>` : nothing}</span>
      <input id=${id} dir="auto" autocomplete="off" spellcheck=${spellcheck} placeholder=${placeholder ?? nothing}
        ?readonly=${readonly} aria-invalid=${Boolean(refusal)} aria-describedby="${id}-problem"
        .value=${refusal?.text ?? value} @change=${handleChange} />
    </label>
    <p id="${id}-problem" class="problem field-problem" role="status">${refusal?.reason ?? nothing}</p>`;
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
