import { css, html, type TemplateResult } from 'lit';
import type { DailyView } from './view.js';

export function renderCloseButton({ say, actions }: DailyView): TemplateResult {
  return html`<button part="daily-button daily-close" title=${say('daily-back')} @click=${actions.close}>${say('daily-close')}</button>`;
}

/** A page that takes the board's place. It is not modal: the rest of the host's page stays in reach. */
export function renderPanel(view: DailyView, title: string, content: TemplateResult): TemplateResult {
  return html`<dialog open part="daily-panel" aria-labelledby="panel-title" tabindex="-1">
    <header><h2 id="panel-title" part="daily-panel-title">${title}</h2>${renderCloseButton(view)}</header>
    ${content}
  </dialog>`;
}

export type Figure = readonly [label: string, value: string];

export function renderFigures(figures: readonly Figure[]): TemplateResult {
  return html`<dl part="daily-figures">
    ${figures.map(([label, value]) => html`<div><dt class="note">${label}</dt><dd>${value}</dd></div>`)}
  </dl>`;
}

export function renderGiveUp(view: DailyView): TemplateResult {
  const { say, actions } = view;
  return renderPanel(
    view,
    say('daily-give-up-question'),
    html`<p class="lead">${say('daily-give-up-warning')}</p>
      <button part="daily-button daily-primary" class="prominent" @click=${actions.close}>${say('daily-keep-playing')}</button>
      <button part="daily-button daily-secondary daily-reveal" @click=${actions.giveUp}>${say('daily-give-up')}</button>`,
  );
}

export const panelStyles = css`
  /* A panel takes exactly the game's box, so that the page never moves. */
  dialog {
    inset: 0;
    width: auto;
    height: auto;
    margin: 0;
    padding: 0;
    border: 0;
    border-radius: inherit;
    outline: 0;
    overflow: auto;
    background: var(--_paper);
    color: inherit;
  }

  dialog > header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    text-align: start;
  }

  dialog > header button {
    padding-inline: 0.75em;
    background: none;
    color: var(--_accent-text);
  }

  h2 {
    margin: 0;
    font-size: 1.25em;
  }

  [part~='daily-panel'] {
    display: grid;
    grid-template-columns: minmax(0, 26em);
    place-content: start center;
    gap: 0.9em;
    padding: 6px 14px 14px;
  }

  .lead {
    text-align: start;
    text-wrap: pretty;
  }

  [part~='daily-figures'] {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.2em;
    margin: 0;
  }

  [part~='daily-figures'] div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
  }

  dd {
    margin: 0;
    font-size: 1.75em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
`;
