// Above the board: a row for the page's heading, the timer and the page's menu; and the clue.
import { css, html, nothing, type TemplateResult } from 'lit';
import { playToday } from '../../session/actions.js';
import { perform } from '../state/play.js';
import { formatTime } from '../wording/time.js';
import { icon } from './icons.js';
import type { View } from './view.js';

function renderTimer({
  play: { session },
  say,
  isPaused,
  isSolved,
  isWaiting,
  isDisabled,
}: View): TemplateResult {
  const action = isPaused ? 'resume' : 'pause';
  return html`<span class="clock">
    <span part="timer" role="timer" aria-label=${say('timer')}>${formatTime(Math.floor(session.elapsedMs / 1000))}</span>
    <button part="pause" class="stacked" tabindex="0" aria-disabled=${isSolved || isWaiting} ?disabled=${isDisabled}
      @click=${() => session.setPaused(!isPaused)}
    >${icon(action)}${say(action)}</button>
  </span>`;
}

function renderTodayButton({ play, say, isLocked }: View): TemplateResult {
  return html`<button part="today" class="prominent" tabindex="0" ?disabled=${isLocked} @click=${() => perform(play, playToday)}
  >${say('today')}</button>`;
}

export function hasTopRow({ controls, slots, play }: View): boolean {
  return (
    controls.includes('timer') ||
    play.session.offersToday ||
    slots.includes('heading') ||
    slots.includes('menu')
  );
}

export function renderTopRow(view: View): TemplateResult {
  return html`<div class="top">
    <slot name="heading"></slot>
    ${view.play.session.offersToday ? renderTodayButton(view) : nothing}
    ${view.controls.includes('timer') ? renderTimer(view) : nothing}
    <slot name="menu"></slot>
  </div>`;
}

export function renderClue({ clue }: View): unknown {
  return clue ? html`<p part="clue">${clue}</p>` : nothing;
}

export const headerStyles = css`
  .top,
  .clock {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  .top {
    grid-area: top;
    flex-wrap: wrap;
    justify-content: end;
  }

  slot[name='heading'] {
    display: block;
    flex: 1 1 6em;
    min-width: 0;
    text-align: start;
  }

  [part~='timer'] {
    font-variant-numeric: tabular-nums;
  }

  [part~='pause'] {
    color: var(--_soft);
  }

  [part~='today'] {
    font-size: 0.875em;
  }

  [part~='clue'] {
    grid-area: clue;
    padding-bottom: 0.3em;
    font-size: 1.0625em;
    font-weight: 700;
    line-height: 1.15;
    text-wrap: balance;
  }
`;
