import { css } from 'lit';

export const boardStyles = css`
  /* One em of this container is a pixel for each candidate that a row of cells may show side by side. */
  .sheet {
    container-type: inline-size;
    font-size: calc(var(--_size) * var(--_across) * 1px);
  }

  [part~='board'] {
    direction: ltr;
    border: 2px solid var(--_ink);
    font-size: calc(58cqi / var(--_size));
    line-height: 1;
    counter-reset: row column;
  }

  [part~='row'] {
    position: relative;
    display: flex;
    counter-increment: row;
  }

  [part~='cell'] {
    --_tint: var(--_accent);
    --_depth: 0%;
    --_base: var(--_cell);
    flex: 1;
    aspect-ratio: 1;
    contain: size;
    border: solid var(--_line);
    border-width: 0 1px 1px 0;
    background: color-mix(in srgb, var(--_tint) var(--_depth), var(--_base));
    color: var(--_accent);
    counter-increment: column;
    outline: 0 solid var(--_tint);
    outline-offset: -3px;
  }

  [part~='cell'] > *,
  [part~='cell']::after,
  .numbered [part~='row']::before,
  .numbered [part~='row']:first-child > ::before {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    color: var(--_soft);
  }

  /* Messages name rows and columns by number, so the numbers show while one is up. */
  .numbered [part~='row']::before {
    content: counter(row) / '';
    inset: 0 100% 0 -18px;
 font: 10px system-ui;
  }

  .numbered [part~='row']:first-child > ::before {
    content: counter(column) / '';
    inset: -18px 0 100%;
 font: 10px system-ui;
  }

  [part~='given'] {
    --_base: color-mix(in srgb, var(--_ink) 8%, var(--_cell));
    color: var(--_ink);
    font-weight: 700;
  }

  /* Emoji have no bold and no colour to tell them from givens by. */
  [part~='filled'] {
    font-size: 0.86em;
  }

  [part~='lit'] {
    --_depth: 9%;
  }

  [part~='same'] {
    --_depth: 22%;
    text-decoration: underline;
  }

  [part~='selected'] {
    --_depth: 16%;
    outline-width: 1px;
  }

  :focus-within > * > [part~='selected'] {
    outline-width: 3px;
  }

  [part~='cell'] > * {
    inset: 6%;
 font: calc(1.6em / var(--_across)) / 1 monospace;
 word-spacing: -0.35em;
 text-wrap: balance;
 overflow: hidden;
  }

  [part~='cell'] > [part~='count'],
  [part~='single'] > [part~='candidates'] {
    inset: calc(50% - 0.9em);
 font: inherit;
 font-size: max(0.52em, 11px);
  }

  [part~='single'] > :not([part~='notes']) {
    border: 2px solid;
    border-radius: 50%;
    color: var(--_good);
    font-weight: 700;
  }

  [part~='cell'] > [part~='notes'] {
    color: var(--_accent);
    font-style: italic;
  }

  [part~='dead-end'] > :not([part~='notes']) {
    inset: 18%;
 border: 2px dashed;
    color: var(--_bad);
    font-weight: 700;
  }

  [part~='dead-end'],
  [part~='clash'],
  [part~='refused'] {
    --_tint: var(--_bad);
    --_depth: 16%;
  }

  [part~='clash'] {
    color: var(--_bad);
    outline: 3px dashed;
  }

  [part~='reason-line'],
  [part~='reason'],
  [part~='target'] {
    --_tint: var(--_step);
    --_depth: 16%;
  }

  [part~='reason'] {
    outline: 3px dotted var(--_step);
  }

  [part~='target'] {
    outline-width: 3px;
  }

  [data-supposed]::after {
    content: attr(data-supposed);
    font-size: 0.75em;
    font-style: italic;
  }

  [data-supposed] > * {
    opacity: 0;
  }

  [part~='complete'] {
    --_accent: var(--_good);
  }

  /* Too small for all its candidates, a cell shows their count, and the pad shows the letters. */
  @container (width < 11.4em) {
    [part~='cell'] > [part~='notes'] {
      font-size: 9px;
    }

    :not([part~='single'], [part~='dead-end']) > [part~='candidates'] {
      font-size: 0;

      &::after {
        content: attr(data-count);
        font-size: 11px;
      }
    }
  }
`;
