import { html, type TemplateResult } from 'lit';

/** Strokes on a 12×12 grid. */
const PATHS = {
  erase: 'M4 2h7v8H4L1 6zm1 2 4 4m0-4L5 8',
  step: 'M5 11h2M5 9V7a3 3 0 1 1 2 0v2z',
  notes: 'M1 11V8l7-7 3 3-7 7zm5-8 3 3',
  undo: 'M4 1 1 4l3 3M1 4h7a3 3 0 0 1 0 6H5',
  redo: 'm8 1 3 3-3 3m3-3H4a3 3 0 0 0 0 6h3',
  reset: 'M2 1v3h3M2 4a4.5 4.5 0 1 1 0 4',
  sound: 'M1 4v4h2l3 2V2L3 4zm8-1a4 4 0 0 1 0 6',
  muted: 'M1 4v4h2l3 2V2L3 4zm7 0 3 4m0-4L8 8',
  new: 'M6 1v10M1 6h10',
  reveal: 'M1 6q5-7 10 0-5 7-10 0m5-1v2',
  fill: 'M1 1h10v10H1zm2.5 3h1m3 0h1m-5 4h1m3 0h1',
  help: 'M6 .7a5.3 5.3 0 1 0 .01 0M4.4 4.6a1.6 1.6 0 1 1 1.6 1.6v.6m0 1.9v.1',
  shade: 'M1 1h10v10H1zm5 4a1 1 0 1 0 .01 0',
  more: 'M1.5 6h1m3 0h1m3 0h1',
  pause: 'M4 2v8m4-8v8',
  resume: 'M3 2v8l7-4z',
  music: 'M4.5 9.5a1.5 1.5 0 1 0 0 .01V2L10 1v7.5a1.5 1.5 0 1 0 0 .01',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg viewBox="0 0 12 12" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
