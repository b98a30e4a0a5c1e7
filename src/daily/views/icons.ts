import { html, type TemplateResult } from 'lit';

/** Strokes on a 24×24 grid. */
const PATHS = {
  calendar: 'M4 6h16v14H4zm0 5h16M8 3v5m8-5v5',
  stats: 'M5 20v-7m7 7V4m7 16V9',
  result: 'M7 4h10v6a5 5 0 0 1-10 0zm5 11v5m-4 0h8M7 6H3q0 6 4 6m10-6h4q0 6-4 6',
  'give-up': 'M2 12q10-14 20 0-10 14-20 0m7.5 0a2.5 2.5 0 1 0 0-.1',
  'warm-up': 'm2 9 10-5 10 5-10 5zm4 2v6q6 4 12 0v-6m4-2v6',
  close: 'm6 6 12 12m0-12L6 18',
  previous: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
};

export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`<svg class=${name} viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
