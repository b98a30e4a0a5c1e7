// The colours, the type and the buttons that every view shares.
import { css, unsafeCSS } from 'lit';
import { range } from '../../engine/bits.js';
import { MAX_SYMBOLS } from '../../engine/board/symbols.js';

const symbolIndexes = range(MAX_SYMBOLS).map(
  (index) => `[part~=symbol-${index + 1}],.symbol-${index + 1}{--_index:${index}}`,
);

// Our own custom properties start with an underscore. Otherwise a theme that refers to the page's `--accent` would get ours.
export const themeStyles = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
    min-height: 0;
    break-inside: avoid;
    --_paper: var(--music-grid-background, light-dark(#fbf8f1, #18181d));
    --_ink: var(--music-grid-color, light-dark(#1f1e27, #f4f2ed));
    --_soft: var(--music-grid-soft-color, light-dark(#55525e, #c6c3ce));
    --_line: var(--music-grid-line-color, light-dark(#d8d1c0, #4b4a58));
    --_cell: var(--music-grid-cell-background, var(--music-grid-background, light-dark(#fff, #34343f)));
    --_wall: var(--music-grid-wall-color, var(--music-grid-color, light-dark(#302e3b, #000)));
    --_ring: var(--music-grid-ring-color, color-mix(in oklab, var(--_soft) 80%, var(--_cell)));
    --_accent: var(--music-grid-accent, light-dark(#4538c8, #c0bbff));
    --_accent-text: var(--music-grid-accent-text, var(--_accent));
    --_bad: var(--music-grid-error-color, light-dark(#b01c14, #ffb0a8));
    --_good: var(--music-grid-success-color, light-dark(#12703d, #8ee3b0));
    --_step: var(--music-grid-step-color, var(--_accent));
    --_tint: var(--music-grid-tint, 100%);
    --_radius: var(--music-grid-radius, 12px);
    --_recess: color-mix(in oklab, var(--music-grid-color, light-dark(#6b5320, #d8d4ff)) 9%, var(--_paper));
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  ${unsafeCSS(symbolIndexes.join(''))}

  /* The symbols run through the rainbow in the pad's order. Yellow is brown unless it is lighter than the rest. */
  [part*='symbol-'],
  [class*='symbol-'] {
    --_hue: calc(22 + var(--_index) * 288 / (var(--_keys) - 2));
    --_lift: max(0, 0.09 - max(var(--_hue) - 95, 95 - var(--_hue)) / 700);
    --_color: light-dark(
      oklch(calc(0.75 + var(--_lift)) 0.17 var(--_hue)),
      oklch(calc(0.57 + var(--_lift) / 2) 0.18 var(--_hue))
    );
    --_strong: light-dark(oklch(0.6 0.16 var(--_hue)), oklch(0.74 0.15 var(--_hue)));
  }

  /* What the page sets on its own text must not leak in. */
  [part~='frame'],
  [part~='error'] {
    padding: 8px 12px;
    border-radius: var(--_radius);
    background: var(--_paper);
    color: var(--_ink);
    font: var(--music-grid-font-size, medium) / 1.35 var(--music-grid-font, system-ui, sans-serif);
    letter-spacing: normal;
    text-align: center;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
    overflow-wrap: anywhere;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }

  [part~='error'] {
    max-width: 32em;
    border: 2px solid var(--_bad);
  }

  p {
    margin: 0;
  }

  /* A page's own text takes its direction from its first letter. A translation must not, since it may start with a Latin symbol. */
  [part~='frame']:not([dir]) p,
  [part~='error']:not([dir]),
  [part~='clue'] {
    unicode-bidi: plaintext;
  }

  svg {
    flex: none;
    width: 15px;
    overflow: visible;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 44px;
    padding: 2px;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 2);
    background: none;
    color: inherit;
    font: inherit;
    overflow-wrap: normal;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }

  /* An icon above a small word. */
  .stacked {
    flex-direction: column;
    gap: 1px;
    font-size: 0.6875em;
    line-height: 1.1;
  }

  .prominent {
    gap: 0.4em;
    padding: 0 1em;
    background: var(--_accent);
    color: var(--_paper);
    font-weight: 700;
  }

  /* Black or white, whichever is legible on the page's accent. */
  @supports (color: lch(from red calc(l + 1) 0 0)) {
    .prominent {
      color: lch(from var(--_accent) calc((49.5 - l) * 999) 0 0);
    }
  }

  :disabled,
  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }

  @media (hover) {
    button:enabled:hover {
      filter: brightness(0.96) saturate(1.2);
    }
  }

  button:focus-visible {
    outline: 3px solid var(--_accent);
    outline-offset: 1px;
  }

  @media (prefers-contrast: more) {
    :host {
      --_line: var(--music-grid-line-color, var(--_soft));
    }
  }
`;
