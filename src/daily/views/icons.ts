import { html, type TemplateResult } from 'lit';

/** Strokes on a 24×24 grid. */
const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  today:
    'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5',
  result: 'M7 4h10v6a5 5 0 0 1-10 0zm5 11v5m-4 0h8M7 6H3q0 6 4 6m10-6h4q0 6-4 6',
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
