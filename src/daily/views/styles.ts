import { css } from 'lit';
import { themeStyles } from '../../element/views/theme.js';
import { warmUpStyles } from '../warm-up/view.js';
import { calendarStyles } from './calendar.js';
import { dayMarkStyles } from './day-mark.js';
import { headerStyles } from './header.js';
import { panelStyles } from './panel.js';
import { progressStyles } from './progress.js';
import { resultStyles } from './result.js';
import { statsStyles } from './stats.js';

const cardStyles = css`
  * {
    box-sizing: border-box;
  }

  [part~='daily-card'] {
    --_tint: color-mix(in srgb, var(--_accent) 9%, transparent);
    --_rule: 1px solid color-mix(in srgb, var(--_line) 30%, transparent);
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
    text-wrap-style: balance;
  }

  button {
    flex: none;
    touch-action: manipulation;
  }

  svg {
    width: 1.35em;
    stroke-width: 2;
  }

  .visually-hidden {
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

    button {
      display: none;
    }
  }
`;

export const styles = [
  themeStyles,
  cardStyles,
  headerStyles,
  panelStyles,
  dayMarkStyles,
  resultStyles,
  statsStyles,
  calendarStyles,
  progressStyles,
  warmUpStyles,
];
