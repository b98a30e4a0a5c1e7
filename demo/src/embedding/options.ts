// The form of options: what it says, which of its fields apply, and the draft that it keeps.
import type { Embed } from '../embed/embed.js';

const DRAFT_KEY = 'music-grid-site:embedding';

const PLAY = ['hint-level', 'mistakes', 'hover'];
const ATTRIBUTES: Record<string, string[]> = {
  daily: ['start', 'time-zone', 'name', 'share-url', ...PLAY],
  word: ['word', 'clue', 'difficulty', 'seed', ...PLAY],
  grid: ['givens', 'symbols', ...PLAY],
};

export interface Options {
  readonly embed: Embed;
  readonly method: 'tag' | 'iframe';
}

export function readOptions(form: HTMLFormElement): Options {
  const data = new FormData(form);
  const text = (name: string): string => `${data.get(name) ?? ''}`.trim();
  const isDaily = text('kind') === 'daily';

  const attributes: Record<string, string> = {};
  for (const name of ATTRIBUTES[text('kind')].filter(text)) attributes[name] = text(name);
  if (attributes.givens) attributes.givens = attributes.givens.replace(/\s*\n\s*/g, '/');
  if (data.has('own-controls')) attributes.controls = data.getAll('control').join(' ') || 'none';
  if (data.has('muted')) attributes.muted = '';
  if (data.has('persist') && !isDaily) attributes.persist = '';

  return {
    method: text('method') === 'iframe' ? 'iframe' : 'tag',
    embed: {
      tag: isDaily ? 'music-grid-daily' : 'music-grid',
      attributes,
      // Blank lines at the top stay, so that a line's number is the one it has in the box.
      words: isDaily ? `${data.get('words')}`.trimEnd() : '',
      lang: text('lang'),
      theme: text('theme'),
      accent: data.has('own-accent') ? text('accent') : '',
    },
  };
}

/** An element with `data-if="name=a name=b"` shows while one of those fields has that value. */
export function showWhatApplies(form: HTMLFormElement): void {
  const data = new FormData(form);
  for (const element of document.querySelectorAll<HTMLElement>('[data-if]')) {
    const conditions = `${element.dataset.if}`.split(' ').map((condition) => condition.split('='));
    element.hidden = !conditions.some(([name, value]) => data.get(name) === value);
  }
}

export function saveDraft(form: HTMLFormElement): void {
  try {
    localStorage.setItem(DRAFT_KEY, `${new URLSearchParams([...new FormData(form)] as string[][])}`);
  } catch {
    // Where storage is blocked or full, the form lasts as long as the page.
  }
}

function readDraft(): string | null {
  try {
    return localStorage.getItem(DRAFT_KEY);
  } catch {
    return null;
  }
}

export function restoreDraft(form: HTMLFormElement): void {
  const draft = new URLSearchParams(readDraft() ?? '');
  if (!draft.has('kind')) return;
  for (const field of form.elements as Iterable<HTMLInputElement>) {
    const isChosen = draft.getAll(field.name).includes(field.value);
    if (field.type === 'checkbox') field.checked = isChosen;
    else if (field.type === 'radio') field.checked ||= isChosen;
    else if (draft.has(field.name)) field.value = `${draft.get(field.name)}`;
  }
}
