// The Embed page's form: what it asks for, which of its fields apply, and how a stored form fills it in.
import type { Embed } from '../snippets/embed.js';

const PLAY_FIELDS = ['hint-level', 'mistakes', 'hover'];
/** For each kind of puzzle, the fields that become attributes of the same name. */
const ATTRIBUTE_FIELDS: Record<string, string[]> = {
  word: ['word', 'clue', 'seed', ...PLAY_FIELDS],
  grid: ['givens', 'symbols', ...PLAY_FIELDS],
};
const SWITCHES = ['muted', 'music', 'persist'];

export interface Options {
  readonly embed: Embed;
  readonly method: 'tag' | 'iframe';
}

export function readFields(form: HTMLFormElement): URLSearchParams {
  return new URLSearchParams([...new FormData(form)] as string[][]);
}

export function readOptions(fields: URLSearchParams): Options {
  const text = (name: string): string => fields.get(name)?.trim() ?? '';

  const attributes: Record<string, string> = {};
  for (const name of ATTRIBUTE_FIELDS[text('kind')].filter(text)) attributes[name] = text(name);
  if (text('kind') === 'word')
    attributes[text('level') === 'starter' ? 'difficulty' : 'level'] = text('level');
  if (attributes.givens) attributes.givens = attributes.givens.replace(/\s*\n\s*/g, '/');
  if (fields.has('own-controls')) attributes.controls = fields.getAll('control').join(' ') || 'none';
  for (const name of SWITCHES) if (fields.has(name)) attributes[name] = '';

  return {
    method: text('method') === 'iframe' ? 'iframe' : 'tag',
    embed: {
      tag: 'music-grid',
      attributes,
      words: '',
      lang: text('lang'),
      theme: text('theme'),
      accent: fields.has('own-accent') ? text('accent') : '',
    },
  };
}

/** An element with `data-if="name=value"` shows only while that field has that value. */
export function showWhatApplies(fields: URLSearchParams): void {
  for (const element of document.querySelectorAll<HTMLElement>('[data-if]')) {
    const [name, value] = `${element.dataset.if}`.split('=');
    element.hidden = fields.get(name) !== value;
  }
}

export function fillForm(form: HTMLFormElement, stored: URLSearchParams): void {
  if (!stored.has('kind')) return;
  for (const field of form.elements as Iterable<HTMLInputElement>) {
    // Unless the author chose the buttons, their ticks start from the grid's own set.
    if (field.name === 'control' && !stored.has('own-controls')) continue;
    const isChosen = stored.getAll(field.name).includes(field.value);
    if (field.type === 'checkbox') field.checked = isChosen;
    else if (field.type === 'radio') field.checked ||= isChosen;
    else if (stored.has(field.name)) field.value = `${stored.get(field.name)}`;
  }
}
