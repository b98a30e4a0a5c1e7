import { css } from 'lit';
import { calendarStyles } from './calendar.js';
import { dayMarkStyles } from './day-mark.js';
import { headerStyles } from './header.js';
import { panelStyles } from './panel.js';
import { resultStyles } from './result.js';
import { statsStyles } from './stats.js';

const cardStyles = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
  }

  :host([hidden]) {
    display: none;
  }

  * {
    box-sizing: border-box;
  }

  [part~='daily-card'] {
    --_paper: var(--music-grid-background, light-dark(#fff, #1e2128));
    --_ink: var(--music-grid-color, light-dark(#1c1e24, #f0f2f6));
    --_soft: var(--music-grid-soft-color, light-dark(#4c505b, #c0c6d2));
    --_line: var(--music-grid-line-color, light-dark(#b9bdc7, #535967));
    --_accent: var(--music-grid-accent, light-dark(#1548b3, #a5c4ff));
    --_good: var(--music-grid-success-color, light-dark(#0f5f33, #8ee3b0));
    --_radius: var(--music-grid-radius, 0.6em);
    --_tint: color-mix(in srgb, var(--_accent) 9%, transparent);
    /* Whatever the theme, the accent can be read on a cell, and so the other way round. */
    --_on-accent: var(--music-grid-cell-background, var(--_paper));
    --_header-height: 48px;
    --_grid-height: calc(var(--music-grid-max-height, 100svh) - var(--_header-height));

    /* What the page sets on its own text must not leak in. */
    font: var(--music-grid-font-size, medium) / 1.35 var(--music-grid-font, system-ui, sans-serif);
    letter-spacing: normal;
    text-align: center;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
    overflow-wrap: break-word;
    position: relative;
    border-radius: var(--_radius);
    background: var(--_paper);
    color: var(--_ink);
  }

  /* The board and a panel share one place, so that the page does not jump between them. */
  .stage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .stage > * {
    grid-area: 1 / 1;
  }

  .play[inert] {
    visibility: hidden;
  }

  music-grid {
    --music-grid-max-height: var(--_grid-height);
    width: auto;
  }

  [part~='daily-unavailable'] {
    width: 24em;
    max-width: 100%;
    margin: auto;
    padding: 4em 1em;
  }

  p {
    margin: 0;
    text-wrap-style: balance;
  }

  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: 44px;
    min-height: 44px;
    padding: 2px;
    border: 0;
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }

  button:focus-visible {
    outline: 3px solid var(--_accent);
    outline-offset: 1px;
  }

  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }

  @media (hover) {
    button:hover:not([aria-disabled='true'], [part~='daily-primary']) {
      background: var(--_tint);
    }
  }

  svg {
    width: 1.35em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  @media print {
    [part~='daily-card'] {
      --_paper: #fff;
      --_ink: #000;
      --_soft: #000;
      --_accent: #000;
    }

    [part~='daily-button'] {
      display: none;
    }
  }
`;

export const styles = [
  cardStyles,
  headerStyles,
  panelStyles,
  dayMarkStyles,
  resultStyles,
  statsStyles,
  calendarStyles,
];
