import { css, html, type TemplateResult } from 'lit';
import { icon } from './icons.js';
import type { View } from './view.js';

/** A page that takes the board's place. It is not modal: the rest of the host's page stays in reach. */
export function renderPanel({ say, actions }: View, title: string, content: TemplateResult): TemplateResult {
  return html`<div part="daily-panel" role="dialog" aria-labelledby="panel-title" tabindex="-1">
    <h2 id="panel-title" part="daily-panel-title">${title}</h2>
    <button
      part="daily-button daily-close"
      aria-label=${say('daily-back')}
      title=${say('daily-back')}
      @click=${actions.close}
    >
      ${icon('close')}
    </button>
    ${content}
  </div>`;
}

export function renderFigures(figures: readonly [label: string, value: string][]): TemplateResult {
  return html`<dl part="daily-figures">
    ${figures.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}
  </dl>`;
}

export function renderGiveUp(view: View): TemplateResult {
  const { say, actions } = view;
  return renderPanel(
    view,
    say('daily-give-up-question'),
    html`<p>${say('daily-give-up-warning')}</p>
      <button part="daily-button daily-primary" class="prominent" @click=${actions.close}>${say('daily-keep-playing')}</button>
      <button part="daily-button daily-secondary daily-reveal" @click=${actions.giveUp}>${say('daily-give-up')}</button>`,
  );
}

export const panelStyles = css`
  [part~='daily-panel'] {
    position: relative;
    align-self: start;
    display: grid;
    grid-template-columns: minmax(0, 24em);
    place-content: start center;
    gap: 1em;
    padding: 14px;
    outline: 0;
    scroll-margin-top: var(--_header-height);
  }

  h2 {
    margin: 0;
    padding: 0 36px;
    font-size: 1.3em;
  }

  [part~='daily-close'] {
    position: absolute;
    inset-block-start: 6px;
    inset-inline-end: 6px;
  }

  [part~='daily-figures'] {
    display: flex;
    gap: 0.4em;
    margin: 0;
  }

  [part~='daily-figures'] div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: start;
  }

  dt,
  .note {
    color: var(--_soft);
    font-size: 0.8125em;
  }

  dd {
    margin: 0;
    font-size: 1.75em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }

  [part~='daily-primary'],
  [part~='daily-secondary'] {
    grid-auto-flow: column;
    gap: 0.4em;
    place-content: center;
    justify-self: center;
    min-width: min(14em, 100%);
    padding: 0.5em 1.2em;
    border: 1px solid var(--_accent);
    font-weight: 600;
  }

  [part~='daily-secondary'] {
    color: var(--_accent);
  }
`;
