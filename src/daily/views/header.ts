import { css, html, nothing, type TemplateResult } from 'lit';
import { writeDay } from '../../game/days.js';
import { formatDay } from '../formats.js';
import { isFinished } from '../results.js';
import { describeLevel } from '../share-text.js';
import { icon } from './icons.js';
import type { Panel, View } from './view.js';

export function renderHeader(view: View): TemplateResult {
  const { say, heading, puzzle, day, today, start, stats, actions } = view;
  const offersToday = day !== today && today >= start;
  // Only a newcomer gets the warm-up's button in the header. Everyone else finds it under the calendar, which leaves
  // more room for the title.
  const offersWarmUp = puzzle && !offersToday && stats.solved === 0;
  const ending = puzzle && (isFinished(view.result) ? 'result' : 'give-up');
  return html`<div part="daily-header">
    ${heading ? html`<p part="daily-heading"><bdi>${heading}</bdi></p>` : nothing}
    ${renderTitle(view)}
    ${
      offersToday
        ? html`<button part="daily-button daily-today" aria-label=${say('daily-today')} @click=${() => actions.play(today)}>
          <span><b>${say('daily-today')}</b>${icon('next')}</span>
        </button>`
        : nothing
    }
    ${offersWarmUp ? renderOpener(view, 'warm-up') : nothing}
    ${ending ? renderOpener(view, ending) : nothing}${renderOpener(view, 'calendar')}${renderOpener(view, 'stats')}
  </div>`;
}

function renderTitle(view: View): TemplateResult {
  const { say, locale, heading, puzzle, day } = view;
  const title = puzzle ? say('daily-number', { number: puzzle.number }) : heading ? '' : say('daily-name');
  return html`<p part="daily-title">
    <b>${title}</b>
    ${puzzle ? html`<span part="daily-grade">${describeLevel(puzzle, view)}</span>` : nothing}
    <time part="daily-date" datetime=${writeDay(day)}>${formatDay(locale, day, 'short')}</time>
  </p>`;
}

function renderOpener({ say, panel, actions }: View, opens: Exclude<Panel, 'import'>): TemplateResult {
  const label = say(`daily-${opens}`);
  return html`<button
    part="daily-button daily-open-${opens}"
    aria-label=${label}
    title=${label}
    aria-expanded=${panel === opens}
    @click=${() => (panel === opens ? actions.close() : actions.open(opens))}
  >
    ${icon(opens)}
  </button>`;
}

export const headerStyles = css`
  [part~='daily-header'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    min-height: var(--_header-height);
    padding-inline: 14px 6px;
    border-bottom: var(--_rule);
  }

  [part~='daily-card']:has([part~='daily-heading']) {
    --_header-height: 72px;
  }

  /* It has a line of its own, since a phone has no room for a name beside the buttons. */
  [part~='daily-heading'] {
    /* A long heading wraps, and does not widen the card. */
    contain: inline-size;
    width: 100%;
    padding-top: 0.3em;
    font-weight: 700;
    line-height: 1.2;
    text-align: start;
  }

  [part~='daily-title'] {
    /* With no width of its own, it would stay on the heading's line and have no room there. */
    flex: 1 1 1px;
    min-width: 0;
    line-height: 1.2;
    text-align: start;
    white-space: nowrap;
  }

  [part~='daily-title'],
  [part~='daily-date'] {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  [part~='daily-grade'] {
    margin-inline-start: 0.2em;
    color: var(--_accent);
    font-size: 0.8125em;
    font-weight: 600;
  }

  [part~='daily-date'] {
    display: block;
    color: var(--_soft);
    font-size: 0.8125em;
  }

  [part~='daily-today'] span {
    display: flex;
    padding: 0.3em 0.7em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--_accent);
    color: var(--_paper);
    font-size: 0.8125em;
  }

  /* A word where there is room for it, else an arrow. */
  @media (width >= 360px) {
    [part~='daily-today'] svg {
      display: none;
    }
  }

  @media (width < 360px) {
    [part~='daily-today'] b {
      display: none;
    }
  }

  [aria-expanded='true'] {
    background: var(--_tint);
    color: var(--_accent);
  }
`;
