import { css } from 'lit';

export const controlStyles = css`
  button,
  [part~='cell'] {
    position: relative;
    display: grid;
    place-items: center;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }

  button {
    min-width: 44px;
    min-height: 44px;
    padding: 2px;
    border: 0;
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font: inherit;
  }

  svg {
    width: 18px;
    fill: none;
    stroke: currentColor;
    
    stroke-linejoin: round;
  }

  [part~='pad'],
  [part~='controls'],
  [part~='hints'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 2px;
  }

  [part~='pad'] {
    direction: ltr;
    margin-bottom: 0.5em;
  }

  [part~='key'] {
    width: min(3.2em, 100% / var(--_keys) - 2px);
    height: 2.4em;
    border: 1px solid var(--_line);
    background: color-mix(in srgb, var(--_accent) 8%, var(--_cell));
    color: var(--_accent);
    font-size: 1.3em;
    font-weight: 700;
  }

  [part~='pencil'] {
    font-style: italic;
  }

  [part~='used-up'],
  [part~='ruled-out'] {
    border-style: dashed;
    background: none;
    color: var(--_soft);
    font-weight: 400;
  }

  [part~='used-up'] {
    text-decoration: line-through;
  }

  [part~='controls'] {
    font-size: 0.75em;
  }

  [part~='control'] {
    flex: 1 0 auto;
    max-width: 7em;
  }

  [part~='hints'] {
    width: 100%;
  }

  #hints,
  [part~='hint'] {
    padding: 0 1em;
  }

  [part~='pressed'] {
    outline: 1px solid;
    outline-offset: -1px;
    background: color-mix(in srgb, var(--_accent) 16%, var(--_cell));
    color: var(--_accent);
  }

  :disabled,
  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }

  @media (hover) {
    :enabled:hover {
      background: color-mix(in srgb, var(--_accent) 16%, var(--_cell));
    }
  }

  button:focus-visible {
    outline: 3px solid var(--_accent);
  }
`;
