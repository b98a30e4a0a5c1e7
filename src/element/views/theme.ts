// The colours, the type and the buttons that every view shares.
import { css } from 'lit';

// Our own custom properties start with an underscore. Otherwise a theme that refers to the page's `--accent` would get ours.
export const themeStyles = css`
  :host {
    display: block;
    width: fit-content;
    max-width: 100%;
    break-inside: avoid;
    --_paper: var(--music-grid-background, light-dark(#fff, #1e2128));
    --_ink: var(--music-grid-color, light-dark(#1c1e24, #f0f2f6));
    --_soft: var(--music-grid-soft-color, light-dark(#4c505b, #c0c6d2));
    --_line: var(--music-grid-line-color, light-dark(#7d8290, #9198aa));
    --_cell: var(--music-grid-cell-background, var(--music-grid-background, light-dark(#fff, #323846)));
    --_wall: var(--music-grid-wall-color, var(--music-grid-color, light-dark(#1c1e24, #050608)));
    --_ring: var(--music-grid-ring-color, var(--_soft));
    --_accent: var(--music-grid-accent, light-dark(#1548b3, #a5c4ff));
    --_bad: var(--music-grid-error-color, light-dark(#a31710, #ffb0a8));
    --_good: var(--music-grid-success-color, light-dark(#0f5f33, #8ee3b0));
    --_step: var(--music-grid-step-color, light-dark(#b86a00, #e8b04a));
    --_stripe: color-mix(in srgb, var(--_soft) 42%, transparent);
    --_radius: var(--music-grid-radius, 0.6em);
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  /* What the page sets on its own text must not leak in. */
  [part~='frame'],
  [part~='error'] {
    padding: 14px;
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

  [part~='complete'] {
    --_accent: var(--_good);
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
    width: 18px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  button {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding: 2px;
    border: 0;
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }

  .prominent {
    grid-auto-flow: column;
    gap: 0.4em;
    padding: 0 1em;
    border: 1px solid transparent;
    background: var(--_accent);
    color: var(--_paper);
    font-weight: 600;
  }

  :disabled,
  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }

  @media (hover) {
    :enabled:hover:where(:not(.prominent)) {
      background: color-mix(in srgb, var(--_accent) 16%, var(--_cell));
    }
  }

  button:focus-visible {
    outline: 3px solid var(--_accent);
    outline-offset: 1px;
  }
`;

export const printStyles = css`
  @media print {
    [part~='frame'],
    [part~='error'] {
      --_paper: #fff;
      --_cell: #fff;
      --_ink: #000;
      --_soft: #000;
      --_line: #000;
      --_wall: #000;
      --_ring: #000;
      --_accent: #000;
      --_good: #000;
      --_bad: #000;
      --_board: 100vmax;
      max-height: none;
    }

    [part~='cell'] {
      outline: 0 !important;
      background: #fff !important;
    }

    [part~='wall'] {
      background: #000 !important;
    }

    [part~='frame'] [part~='strip-letter'] {
      background: none;
      color: #000;
    }

    button:not([part~='strip-letter']),
    [part~='pad'],
    [part~='controls'],
    [part~='status'],
    [part~='step-count'],
    [part~='help-panel'],
    .clock,
    .prompt,
    .overlay {
      display: none !important;
    }

    .covered {
      visibility: visible;
    }

    #rule {
      display: grid !important;
    }
  }
`;
