// What takes the pad's place on a solved board: the page's own result, or else the time.
import { css, html, nothing } from 'lit';
import { formatTime } from '../wording/time.js';
import type { View } from './view.js';

export function hasResult({ isSolved, slots, controls, game }: View): boolean {
  return (
    isSolved && (slots.includes('result') || (controls.includes('pad') && game?.tally.ending === 'solved'))
  );
}

export function renderResult(view: View): unknown {
  if (!hasResult(view)) return nothing;
  const time = formatTime(Math.floor(view.play.session.elapsedMs / 1000));
  return html`<div part="result"><slot name="result"><b>${time}</b> ${view.say('timer')}</slot></div>`;
}

export const resultStyles = css`
  [part~='result'] {
    grid-area: pad;
    align-self: center;
  }

  [part~='result'] b {
    display: block;
    font-size: 1.4em;
    line-height: 1.1;
  }
`;
