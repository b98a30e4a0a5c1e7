// The settings that a daily is published with.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { DEFAULT_CONTROLS } from 'music-grid/daily/settings';
import { setSettings } from '../plan/edits.js';
import { SETTING_LABELS, type SettingName } from '../plan/settings.js';
import { listZones } from '../plan/zones.js';
import { isTicked, renderSelect, renderTextField, valueOf, type Select, type TextField } from './fields.js';
import type { View } from './view.js';

const ZONES: Select['options'] = [
  ['', 'Each reader’s own'],
  ...listZones().map((zone) => [zone, zone.replaceAll('_', ' ')] as const),
];
const LANGUAGES = Object.entries({
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  ar: 'العربية',
});
const THEMES = Object.entries({ '': 'Automatic', light: 'Light', dark: 'Dark' });
const MISTAKES = Object.entries({ '': 'Refused', allow: 'Marked' });
const HINT_LEVELS = Object.entries({ '': 'Nothing', count: 'How many fit', letters: 'What fits' });
const BUTTONS = Object.entries({
  pad: 'Letter pad',
  step: 'Step',
  notes: 'Notes',
  fill: 'Fill notes',
  undo: 'Undo',
  hints: 'Hints',
  shade: 'Shade',
  timer: 'Timer',
  help: 'How to play',
  sound: 'Sound',
  music: 'Music',
  reset: 'Reset',
  reveal: 'Reveal',
});
const FIRST_ACCENT = '#0b7a75';

function set({ intents }: View, name: SettingName, value: string | undefined, isTyping = false): boolean {
  return intents.change(
    `Change “${SETTING_LABELS[name]}”`,
    (plan) => setSettings(plan, { [name]: value }),
    isTyping,
  );
}

function renderChoice(view: View, name: SettingName, options: Select['options']): TemplateResult {
  const value = view.plan.settings[name] ?? '';
  return renderSelect({
    id: name,
    label: SETTING_LABELS[name],
    value,
    options,
    onChange: (chosen) => set(view, name, chosen || undefined),
  });
}

/** Ticking the box gives the setting `firstValue`, and clearing it takes the setting away. */
function renderSwitch(view: View, name: SettingName, label: string, firstValue: string): TemplateResult {
  return html`<label class="tick">
    <input id="own-${name}" type="checkbox" .checked=${live(view.plan.settings[name] !== undefined)}
      @change=${(event: Event) => set(view, name, isTicked(event) ? firstValue : undefined)} />
    ${label}
  </label>`;
}

export function renderTextSetting(
  view: View,
  name: SettingName,
  details: Pick<TextField, 'help' | 'placeholder' | 'readonly'>,
): TemplateResult {
  return renderTextField(view, {
    ...details,
    id: name,
    label: SETTING_LABELS[name],
    value: view.plan.settings[name],
    changeLabel: `Change “${SETTING_LABELS[name]}”`,
    editFor: (text) => (plan) => setSettings(plan, { [name]: text.trim() || undefined }),
  });
}

export function renderSettingsForm(view: View): TemplateResult {
  const { published } = view.plan;
  // A tag that was published without a language speaks that of the page around it.
  const languages =
    published && !published.settings.lang ? [['', 'That of your page'] as const, ...LANGUAGES] : LANGUAGES;
  return html`
    ${renderTextSetting(view, 'heading', { help: 'the game’s name', placeholder: 'Music Grid' })}
    ${renderTextSetting(view, 'share-url', { help: 'for readers’ results', placeholder: 'https://example.org/puzzle' })}
    <div class="fields">${renderChoice(view, 'time-zone', ZONES)} ${renderChoice(view, 'lang', languages)}</div>
    ${renderTextSetting(view, 'name', { placeholder: 'None', readonly: Boolean(published) })}
    <p class="note">
      Readers never see the name. Their streaks are kept under it, so it ${published ? 'stays as it was published' : 'cannot change once you publish'}.
    </p>
    <details id="looks">
      <summary>How it looks and plays</summary>
      <div class="fields">
        ${renderChoice(view, 'theme', THEMES)} ${renderChoice(view, 'mistakes', MISTAKES)} ${renderChoice(view, 'hint-level', HINT_LEVELS)}
      </div>
      <div class="accent">${renderSwitch(view, 'accent', 'An accent colour of my own', FIRST_ACCENT)} ${renderAccent(view)}</div>
      ${renderSwitch(view, 'music', 'Start with the music on', '')} ${renderSwitch(view, 'muted', 'No sound', '')}
      ${renderSwitch(view, 'hover', 'Select only by a click', 'off')}
      ${renderSwitch(view, 'controls', 'Choose the buttons', DEFAULT_CONTROLS)} ${renderButtons(view)}
    </details>`;
}

function renderAccent(view: View): TemplateResult | typeof nothing {
  const { accent } = view.plan.settings;
  if (!accent) return nothing;
  return html`<input id="accent" type="color" aria-label=${SETTING_LABELS.accent} .value=${accent}
    @change=${(event: Event) => set(view, 'accent', valueOf(event), true)} />`;
}

function renderButtons(view: View): TemplateResult | typeof nothing {
  const { controls } = view.plan.settings;
  if (controls === undefined) return nothing;
  const chosen = (controls.trim() || DEFAULT_CONTROLS).toLowerCase().split(/[\s,]+/);
  const toggle = (control: string, isOn: boolean): void => {
    const names = BUTTONS.map(([name]) => name).filter((name) =>
      name === control ? isOn : chosen.includes(name),
    );
    set(view, 'controls', names.join(' ') || 'none');
  };
  return html`<fieldset id="buttons" class="switches">
    <legend>${SETTING_LABELS.controls}</legend>
    ${BUTTONS.map(
      ([name, label]) => html`<label>
        <input type="checkbox" value=${name} .checked=${live(chosen.includes(name))} @change=${(event: Event) => toggle(name, isTicked(event))} />
        ${label}
      </label>`,
    )}
  </fieldset>`;
}
