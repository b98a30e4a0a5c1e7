// What the daily puts into the grid's top row: which puzzle this is, and the way to the menu.
import { css, html, nothing, type TemplateResult } from 'lit';
import { writeDay } from '../../game/days.js';
import { formatDay } from '../format-dates.js';
import { describeLevel } from '../share-text.js';
import { icon } from './icons.js';
import type { DailyView } from './view.js';

export function renderHeader(view: DailyView): TemplateResult {
  const { say, locale, heading, puzzle, technique, day, today, start, ui, actions } = view;
  const offersToday = day !== today && today >= start;
  // The button for today takes room, and the date of another day matters more than our own name.
  const name = heading || (offersToday ? '' : say('daily-name'));
  return html`<div slot="heading" part="daily-header">
      <p part="daily-title">
        ${name ? html`<bdi part="daily-heading">${name}</bdi>` : nothing}
        <time part="daily-date" datetime=${writeDay(day)}>${formatDay(locale, day, 'short')}</time>
      </p>
      <p class="note">
        ${puzzle ? html`<span part="daily-number">${say('daily-number', { number: puzzle.number })}</span> <span part="daily-grade">${describeLevel(puzzle, view)}</span>` : nothing}
        ${technique ? html`<span part="daily-technique">${say(`name-${technique}`)}</span>` : nothing}
      </p>
    </div>
    <div slot="menu" class="openers">
      ${offersToday ? html`<button part="daily-button daily-today" @click=${() => actions.play(today)}>${say('daily-today')}</button>` : nothing}
      <button part="daily-button daily-open-menu" class="stacked" aria-haspopup="dialog" ?data-focus=${ui.returnsToMenu} @click=${() => actions.open({ kind: 'menu' })}>
        ${icon('menu')}${say('daily-menu')}
      </button>
    </div>`;
}

export const headerStyles = css`
  [part~='daily-header'] {
    /* A long name does not widen the card. */
    contain: inline-size;
    flex: 1;
    color: var(--_ink);
    text-align: start;
    white-space: nowrap;
  }

  [part~='daily-header'] p {
    overflow: hidden;
    line-height: 1.25;
    text-overflow: ellipsis;
    text-wrap: nowrap;
  }

  /* Where the date does not fit beside the name, it wraps out of sight. */
  [part~='daily-title'] {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.5em;
    height: 1lh;
    font-weight: 700;
  }

  [part~='daily-heading'] {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  [part~='daily-heading'] + time {
    color: var(--_soft);
    font-size: 0.8125em;
    font-weight: 400;
  }

  [part~='daily-header'] span + span::before {
    content: '· ' / '';
  }

  .openers {
    display: flex;
    flex: none;
  }

  .openers button {
    padding: 0 0.4em;
    background: none;
  }

  [part~='daily-today'] {
    color: var(--_accent-text);
  }

  [part~='daily-open-menu'] {
    color: var(--_soft);
    font-weight: 400;
  }

  [part~='daily-open-menu'] svg {
    width: 17px;
  }
`;
