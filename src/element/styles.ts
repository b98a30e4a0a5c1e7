import { css } from 'lit';
import { boardStyles } from './board-styles.js';
import { controlStyles } from './control-styles.js';

const frameStyles = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
    break-inside: avoid;
    --paper: var(--music-grid-background, light-dark(#fff, #1e2128));
    --ink: var(--music-grid-color, light-dark(#1c1e24, #f0f2f6));
    --soft: var(--music-grid-soft-color, light-dark(#4c505b, #c0c6d2));
    --line: var(--music-grid-line-color, light-dark(#b9bdc7, #535967));
    --cell: var(--music-grid-cell-background, var(--paper));
    --accent: var(--music-grid-accent, light-dark(#1548b3, #a5c4ff));
    --bad: var(--music-grid-error-color, light-dark(#a31710, #ffb0a8));
    --good: var(--music-grid-success-color, light-dark(#0f5f33, #8ee3b0));
    --step: var(--music-grid-step-color, light-dark(#c77700, #e8b04a));
    --radius: var(--music-grid-radius, 0.6em);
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
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
  }

  

  /* Asks for a width that suits the board, yet gives way to any narrower place. */
  [part~='frame']::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, max(24em, var(--size) * 3.4em));
  }

  [part~='error'] {
    max-width: 32em;
    border: 2px solid var(--bad);
  }

  /* Of fixed height, so that nothing jumps. A long explanation scrolls. */
  .message {
    position: relative;
    height: 5.5em;
    margin: 0.4em 0;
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
    color: var(--soft);
  }

  [part~='refusal'] {
    color: var(--bad);
  }

  /* The shadows show only on a side that has more to scroll to. */
  [part~='advice'] {
    background:
      linear-gradient(var(--paper) 14px, #0000 0 calc(100% - 14px), var(--paper) 0) local,
      linear-gradient(var(--line), #0000 12px calc(100% - 12px), var(--line)) 0 / 100% 98% no-repeat;
  }

  [part~='solved'] {
    color: var(--good);
    font-size: 1.3em;
    font-weight: 700;
  }

  
`;

const printStyles = css`
  @media print {
    [part~='frame'],
    [part~='error'] {
      --paper: #fff;
      --cell: #fff;
      --ink: #000;
      --soft: #000;
      --line: #000;
      --accent: #000;
      --good: #000;
      --bad: #000;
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
