import { css, html, nothing, type TemplateResult } from 'lit';
import { isFinished } from '../results.js';
import type { Panel } from '../ui-state.js';
import { nearestPlayable } from './calendar.js';
import { icon, type IconName } from './icons.js';
import { renderCloseButton } from './panel.js';
import type { DailyView } from './view.js';

/** The page's own links come last, through the daily's slot `menu`. */
export function renderMenu(view: DailyView): TemplateResult {
  const { say, puzzle, result, day, actions } = view;
  const item = (panel: Panel & { kind: IconName }, label: string): TemplateResult =>
    html`<button part="daily-button daily-open-${panel.kind}" @click=${() => actions.open(panel)}>${icon(panel.kind)}${label}</button>`;
  const closeFromOutside = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) actions.close();
  };
  return html`<div class="backdrop" @click=${closeFromOutside}>
    <dialog open part="daily-menu" aria-labelledby="panel-title" tabindex="-1">
      <header><h2 id="panel-title">${say('daily-menu')}</h2>${renderCloseButton(view)}</header>
      ${item({ kind: 'calendar', cursor: nearestPlayable(view, day) }, say('daily-calendar'))}
      ${item({ kind: 'stats' }, say('daily-stats'))}
      ${item({ kind: 'help' }, say('daily-how-to-play'))}
      ${puzzle && !isFinished(result) ? item({ kind: 'give-up' }, say('daily-give-up')) : nothing}
      ${
        view.isFramed
          ? html`<button part="daily-button daily-own-tab" @click=${actions.openOwnTab}>
              ${icon('own-tab')}<span>${say('daily-own-tab')} <span class="note">${say('daily-own-tab-note')}</span></span>
            </button>`
          : nothing
      }
      <slot name="menu"></slot>
    </dialog>
  </div>`;
}

export const menuStyles = css`
  .backdrop {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: color-mix(in srgb, var(--_paper) 70%, transparent);
  }

  [part~='daily-menu'] {
    inset-block: 4px auto;
    inset-inline: auto 6px;
    width: 18em;
    max-width: calc(100% - 12px);
    max-height: calc(100% - 8px);
    padding: 6px 8px 8px;
    border: var(--_rule);
    border-radius: calc(var(--_radius) * 1.5);
    box-shadow: 0 0.5em 2em #0003;
    text-align: start;
  }

  [part~='daily-menu'] header {
    padding-inline-start: 12px;
  }

  [part~='daily-menu'] > button {
    justify-content: start;
    gap: 0.75em;
    width: 100%;
    padding-inline: 12px;
    border-radius: var(--_radius);
    background: none;
    font-size: 1em;
    text-align: start;
  }

  [part~='daily-menu'] svg {
    color: var(--_accent-text);
  }

  button .note {
    display: block;
    font-weight: 400;
  }
`;
