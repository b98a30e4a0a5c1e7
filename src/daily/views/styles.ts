import { css } from 'lit';
import { themeStyles } from '../../element/views/theme.js';
import { boardStyles } from './board.js';
import { calendarStyles } from './calendar.js';
import { dayMarkStyles } from './day-mark.js';
import { finishStyles } from './finish.js';
import { headerStyles } from './header.js';
import { lessonStyles } from './lesson.js';
import { menuStyles } from './menu.js';
import { panelStyles } from './panel.js';
import { progressStyles } from './progress.js';
import { statsStyles } from './stats.js';

const cardStyles = css`
  * {
    box-sizing: border-box;
  }

  [part~='daily-card'] {
    --_rule: 1px solid color-mix(in srgb, var(--_ink) 14%, transparent);

    /* What the page sets on its own text must not leak in. */
    font: var(--music-grid-font-size, medium) / 1.35 var(--music-grid-font, system-ui, sans-serif);
    letter-spacing: normal;
    text-align: center;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
    overflow-wrap: break-word;
    position: relative;
    height: 100%;
    border-radius: var(--_radius);
    background: var(--_paper);
    color: var(--_ink);
  }

  p {
    text-wrap-style: balance;
  }

  .note {
    color: var(--_soft);
    font-size: 0.8125em;
  }

  button {
    touch-action: manipulation;
    gap: 0.4em;
    padding: 0.3em 1em;
    background: var(--_recess);
    font-size: 0.9375em;
    font-weight: 600;
    line-height: 1.2;
  }

  svg {
    width: 1.35em;
    stroke-width: 2;
  }

  .visually-hidden {
    position: absolute;
    top: 0;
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
  boardStyles,
  headerStyles,
  panelStyles,
  menuStyles,
  dayMarkStyles,
  finishStyles,
  statsStyles,
  calendarStyles,
  progressStyles,
  lessonStyles,
];
