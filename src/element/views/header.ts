// Above the board: the offer of today's puzzle, the clue and the timer.
import { css, html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../wording/time.js';
import { icon } from './icons.js';
import type { View } from './view.js';

function renderTimer({
  isPaused,
  elapsedMs,
  intents,
  say,
  isSolved,
  isWaiting,
  isDisabled,
}: View): TemplateResult {
  const action = isPaused ? 'resume' : 'pause';
  const isIdle = isSolved || isWaiting;
  const toggle = (): void => intents.setPaused(!isPaused);
  return html`<span part="timer" role="timer" aria-label=${say('timer')}>${formatTime(Math.floor(elapsedMs / 1000))}</span>
    <button part="pause" tabindex="0" aria-label=${say(action)} aria-disabled=${isIdle} ?disabled=${isDisabled} @click=${toggle}
    >${icon(action)}</button>`;
}

function renderTodayButton({ intents, say, isLocked }: View): TemplateResult {
  return html`<button part="today" class="prominent" tabindex="0" ?disabled=${isLocked} @click=${intents.playToday}
  >${say('today')}</button>`;
}

export function hasHeader({ clue, controls, offersToday }: View): boolean {
  return clue !== '' || controls.includes('timer') || offersToday;
}

export function renderHeader(view: View): unknown {
  const { clue, controls, offersToday } = view;
  if (!hasHeader(view)) return nothing;
  return html`<div class="header">
    ${clue ? html`<p part="clue">${clue}</p>` : nothing}${offersToday ? renderTodayButton(view) : nothing}
    ${controls.includes('timer') ? html`<span class="clock">${renderTimer(view)}</span>` : nothing}
  </div>`;
}

export const headerStyles = css`
  /* The margin is the room for the columns' numbers. */
  .header {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-height: 2.75em;
    margin: -10px 0 12px;
  }

  [part~='clue'] {
    flex: 1;
    font-weight: 600;
    line-height: 1.2;
    text-wrap: balance;
  }

  [part~='clue']:not(:only-child) {
    text-align: left;
  }

  /* The clue is aligned by the page's direction. The value start would follow that of the clue's own script. */
  [part~='clue']:not(:only-child):dir(rtl) {
    text-align: right;
  }

  .clock {
    display: flex;
    flex: none;
    align-items: center;
    color: var(--_soft);
    font-variant-numeric: tabular-nums;
  }

  [part~='today'] {
    font-size: 0.875em;
  }
`;
