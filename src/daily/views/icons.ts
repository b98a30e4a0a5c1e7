import { html, type TemplateResult } from 'lit';

/** Strokes on a 24×24 grid. */
const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  calendar: 'M4 6h16v14H4zm0 5h16M8 3v5m8-5v5',
  stats: 'M5 20v-7m7 7V4m7 16V9',
  'give-up': 'M2 12q10-14 20 0-10 14-20 0m7.5 0a2.5 2.5 0 1 0 0-.1',
  help: 'm2 9 10-5 10 5-10 5zm4 2v6q6 4 12 0v-6m4-2v6',
  'own-tab': 'M14 4h6v6m0-6-9 9m7 1v6H4V6h6',
  previous: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class=${name} viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
