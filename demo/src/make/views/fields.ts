import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

interface Field<Value> {
  readonly id: string;
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
}

interface SelectField<Value> extends Field<Value> {
  readonly choices: readonly Choice<Value>[];
}

export function renderCheckbox({ id, label, value, onChange }: Field<boolean>): TemplateResult {
  return html`<label class="tick">
    <input id=${id} type="checkbox" .checked=${live(value)} @change=${() => onChange(!value)} />${label}
  </label>`;
}

export function renderSelect<Value>(field: SelectField<Value>): TemplateResult {
  const { choices } = field;
  const handleChange = ({ target }: Event): void =>
    field.onChange(choices[(target as HTMLSelectElement).selectedIndex].value);
  return html`<label class="field">
    ${field.label}
    <select id=${field.id} @change=${handleChange}>
      ${choices.map(
        ({ value, label }) =>
          html`<option value=${String(value ?? '')} .selected=${live(value === field.value)}>${label}</option>`,
      )}
    </select>
  </label>`;
}

export function plural(count: number, one: string, several = `${one}s`): string {
  return `${count} ${count === 1 ? one : several}`;
}
