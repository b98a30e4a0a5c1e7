import { css } from 'lit';
import { boardStyles } from './board-styles.js';
import { controlStyles } from './control-styles.js';

// Private properties start with an underscore: a page's own `--accent` must mean the same in a theme.
const frameStyles = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
    break-inside: avoid;
    --_paper: var(--music-grid-background, light-dark(#fff, #1e2128));
    --_ink: var(--music-grid-color, light-dark(#1c1e24, #f0f2f6));
    --_soft: var(--music-grid-soft-color, light-dark(#4c505b, #c0c6d2));
    --_line: var(--music-grid-line-color, light-dark(#b9bdc7, #535967));
    --_cell: var(--music-grid-cell-background, var(--_paper));
    --_accent: var(--music-grid-accent, light-dark(#1548b3, #a5c4ff));
    --_bad: var(--music-grid-error-color, light-dark(#a31710, #ffb0a8));
    --_good: var(--music-grid-success-color, light-dark(#0f5f33, #8ee3b0));
    --_step: var(--music-grid-step-color, light-dark(#c77700, #e8b04a));
    --_radius: var(--music-grid-radius, 0.6em);
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  

  p {
    margin: 0;
    unicode-bidi: plaintext;
  }

  [part~='frame'],
  [part~='error'] {
    /* What the page sets on its own text must not leak in. */
    font: var(--music-grid-font-size, medium) / 1.35 var(--music-grid-font, system-ui, sans-serif);
    letter-spacing: normal;
    text-indent: 0;
    text-transform: none; white-space: normal; text-align: center; overflow-wrap: anywhere; touch-action: manipulation; -webkit-tap-highlight-color: transparent;
    padding: 14px;
    border-radius: var(--_radius);
    background: var(--_paper);
    color: var(--_ink);
  }

  

  /* Asks for a width that suits the board, yet gives way to any narrower place. */
  [part~='frame']::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, max(24em, var(--_size) * 3.4em));
  }

  [part~='error'] {
    max-width: 32em;
    border: 2px solid var(--_bad);
  }

  /* Of fixed height, so that nothing jumps. A long explanation scrolls, as its half-hidden fifth line shows. */
  .message {
    position: relative;
    height: 6.2em;
    margin: 0.3em 0;
    font-size: 0.875em;
  }

  .message > * {
    position: absolute;
    inset: 0;
    display: grid;
    align-content: safe center;
    overflow: auto;
  }

  [part~='rule'] {
    color: var(--_soft);
  }

  [part~='refusal'] {
    color: var(--_bad);
  }

  [part~='solved'] {
    color: var(--_good);
    font-size: 1.3em;
    font-weight: 700;
  }

  
`;

const printStyles = css`
  @media print {
    [part~='frame'],
    [part~='error'] {
      --_paper: #fff;
      --_cell: #fff;
      --_ink: #000;
      --_soft: #000;
      --_line: #000;
      --_accent: #000;
      --_good: #000;
      --_bad: #000;
    }

    [part~='cell'] {
      background: none !important;
      
      outline: 0 !important;
    }

    [part~='pad'],
    [part~='controls'],
    [part~='status'],
    .sheet ::before {
      display: none !important;
    }

    #rule {
      display: grid !important;
    }
  }
`;

export const styles = [frameStyles, controlStyles, boardStyles, printStyles];
