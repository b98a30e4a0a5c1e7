// What the daily puts into the grid's top row: which puzzle this is, and the way to the menu.
import { css, html, nothing, type TemplateResult } from 'lit';
import { writeDay } from '../../game/days.js';
import { formatDay } from '../format-dates.js';
import { isFinished } from '../results.js';
import { describeLevel } from '../share-text.js';
import { icon } from './icons.js';
import type { DailyView } from './view.js';

export function renderHeader(view: DailyView): TemplateResult {
  const { say, locale, heading, puzzle, technique, result, day, today, start, actions } = view;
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
      ${offersToday ? html`<button part="daily-button daily-today" class="stacked" @click=${() => actions.play(today)}>${icon('today')}${say('daily-today')}</button>` : nothing}
      ${isFinished(result) ? renderOpener(view, 'result') : nothing}${renderOpener(view, 'menu')}
    </div>`;
}

function renderOpener({ say, ui, actions }: DailyView, kind: 'result' | 'menu'): TemplateResult {
  return html`<button
    part="daily-button daily-open-${kind}"
    class="stacked"
    aria-haspopup="dialog"
    ?data-focus=${ui.returnsTo === kind}
    @click=${() => actions.open({ kind })}
  >${icon(kind)}${say(`daily-${kind}`)}</button>`;
}

export const headerStyles = css`
  [part~='daily-header'] {
    container-type: inline-size;
    flex: 1;
    color: var(--_ink);
    line-height: 1.2;
    text-align: start;
  }

  [part~='daily-header'] p {
    text-wrap: wrap;
  }

  [part~='daily-title'] {
    font-weight: 700;
  }

  [part~='daily-heading'] + time {
    margin-inline-start: 0.3em;
    color: var(--_soft);
    font-size: 0.8125em;
    font-weight: 400;
    white-space: nowrap;
  }

  /* The date joins the name only where there is room for both. */
  @container (width < 12.5em) {
    [part~='daily-heading'] + time {
      display: none;
    }
  }

  @container (width < 7.5em) {
    [part~='daily-title'] {
      font-size: 0.8125em;
    }

    [part~='daily-header'] [part~='daily-number'] {
      display: none;
    }
  }

  [part~='daily-header'] span {
    display: inline-block;
  }

  [part~='daily-header'] span:not(:last-child)::after {
    content: ' ·' / '';
  }

  .openers {
    display: flex;
    flex: none;
  }

  .openers button {
    padding: 0 0.3em;
    background: none;
    color: var(--_soft);
    font-weight: 400;
  }

  .openers :is([part~='daily-today'], [part~='daily-open-result']) {
    color: var(--_accent-text);
    font-weight: 600;
  }

  .openers svg {
    width: 16px;
  }
`;
