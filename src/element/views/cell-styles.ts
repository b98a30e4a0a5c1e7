import { css } from 'lit';

/**
 * One em is half of a cell's side. The gap between tiles is each cell's border, so that a tap there is not lost.
 * `--_depth` is how much of its symbol's colour a tile has, and `--_presence` falls as a tile steps back.
 * A cell's parts are its classes too. A browser tries every `[part]` rule on every cell, but looks a class up.
 */
export const cellStyles = css`
  [part~='board'] {
    --_presence: 1;
    --_edge: var(--_line);
    --_edge-width: 1px;
  }

  .cell {
    position: relative;
    flex: 1;
    align-content: center;
    box-sizing: border-box;
    aspect-ratio: 1;
    contain: size;
    border: max(1px, 0.06em) solid transparent;
    border-radius: min(var(--_radius) + 0.06em, 0.42em);
    outline: 0 solid var(--_ink);
    outline-offset: -3px;
    background: var(--_cell) padding-box;
    box-shadow: inset 0 0 0 var(--_edge-width) var(--_edge);
    cursor: pointer;
  }

  .given,
  .filled {
    --_base: var(--_cell);
    background-color: color-mix(
      in oklab,
      var(--_color) calc(var(--_tint) * var(--_depth) * var(--_presence)),
      var(--_base)
    );
  }

  /* Without its tint, a given still has a tile of its own. */
  .given,
  .complete .filled {
    --_base: color-mix(in oklab, var(--_ink) calc((100% - var(--_tint)) * 0.1), var(--_cell));
    --_depth: 0.62;
    --_edge: transparent;
    color: var(--_ink);
    font-weight: 700;
  }

  /* The player's letter has a pale tile in a frame, so that even an emoji differs from a given. */
  .filled {
    --_depth: 0.14;
    --_edge: color-mix(in oklab, var(--_color) calc(var(--_tint) * var(--_presence)), var(--_line));
    --_edge-width: max(1.5px, 0.08em);
    color: var(--_accent-text);
    font-weight: 400;
  }

  .complete .filled {
    font-weight: 400;
  }

  .ring::before {
    content: '';
    position: absolute;
    inset: 9%;
    border: max(1px, 0.045em) solid var(--_ring);
    border-radius: 50%;
  }

  /* The number is no higher than its digits, so that even two of them stay above the letter. */
  .ring::after {
    content: attr(data-ring) / '';
    position: absolute;
    top: 3%;
    left: 3%;
    display: flex;
    align-items: center;
    height: 0.95em;
    padding: 0 1px;
    border-radius: 0.5em;
    background-color: inherit;
    color: var(--_ink);
    font: 700 max(min(8px, 28cqi / var(--_size)), 18cqi / var(--_size)) / 1 system-ui;
  }

  /* Only the tile fades, never the letter. */
  :where(.tracing .cell) {
    transition: background-color 0.12s;
  }

  :where(.tracing)
    .cell:where(
      :not(.selected, .same, .fits, .clash, .reason, .reason-line, .subject, .target, .beaming .lit)
    ) {
    --_presence: 0.33;
  }

  :where(.tracing) .empty {
    background-color: color-mix(in oklab, var(--_cell) calc(var(--_presence) * 125% - 25%), var(--_recess));
  }

  :where(.beaming) .empty:where(.lit) {
    --_edge: color-mix(in oklab, var(--_accent) 55%, var(--_cell));
  }

  .same {
    text-decoration: underline;
    text-decoration-thickness: 0.07em;
    text-underline-offset: 0.1em;
  }

  /* The board has the colour of the letter in question, and an empty cell inherits it. */
  .fits {
    --_dot: color-mix(in oklab, var(--_strong) var(--_tint), var(--_accent));
    background-image: radial-gradient(circle, var(--_dot) 0.25em, transparent calc(0.25em + 1px));
  }

  /* A dot would lie under the cell's small symbols, so it becomes a frame. */
  .fits:has(*) {
    --_edge: var(--_dot);
    --_edge-width: 3px;
    background-image: none;
  }

  .stepping .ring::before,
  .ring:has(> *)::before {
    opacity: 0.35;
  }

  /* Keys write in the hovered cell and the pad in the picked one, so the two must not look alike. */
  .hovered {
    outline: 2px dashed var(--_accent);
  }

  .picked {
    outline: 2px solid var(--_accent);
  }

  :focus-within > * > .picked {
    outline-width: 3px;
  }

  .complete .cell:not(:focus-visible) {
    outline-width: 0;
  }

  /* A step speaks of "the framed cell", so the selection must not look like that. */
  :where(.stepping) .selected {
    outline-color: var(--_soft);
  }

  .paging .cell:not(:focus-visible, .reason, .subject, .target, .clash) {
    outline-width: 0;
  }

  .reason.empty {
    outline: 2.5px dashed var(--_step);
  }

  .subject,
  .target {
    outline: 3.5px solid var(--_step);
  }

  .cell:is(.dead-end, .refused),
  .cell.clash {
    background-color: color-mix(in oklab, var(--_bad) 12%, var(--_cell));
    outline-color: var(--_bad);
  }

  .dead-end.selected,
  .cell.clash {
    --_edge: transparent;
    outline: 3px dashed var(--_bad);
    color: var(--_bad);
  }

  .wall {
    --_edge: transparent;
    background-color: var(--_wall);
    forced-color-adjust: none;
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
  }

  .wall.selected {
    --_edge: var(--_paper);
    --_edge-width: 4px;
  }

  /* What a cell holds never takes a tap, so that it cannot take one that was meant for a neighbour. */
  .cell > * {
    color: var(--_soft);
    font-weight: 400;
    pointer-events: none;
  }

  .cell > :not(.count),
  :is(.single, .dead-end) > .count {
    position: absolute;
    inset: 5%;
    z-index: 1;
    align-content: center;
  }

  .cell > .supposed {
    color: var(--_ink);
    font-size: 0.9em;
    font-style: italic;
    white-space: nowrap;
  }

  .supposed::after {
    content: '?';
    font-size: 0.6em;
  }

  .count {
    display: block;
  }

  .count,
  .single > .candidates {
    font-size: max(0.62em, 11px);
  }

  .single > :is(.count, .candidates) {
    inset: calc(50% - 0.85em);
    border: 2px solid;
    border-radius: 0.35em;
    color: var(--_good);
    font-weight: 700;
  }

  .dead-end > :is(.count, .candidates) {
    inset: 18%;
    border: 2px dashed;
    border-radius: 0.35em;
    color: var(--_bad);
    font-weight: 700;
  }

  @media (forced-colors: active) {
    .cell {
      border-width: 1px;
      border-radius: 0;
    }

    .wall {
      --_wall: CanvasText;
      --_paper: Canvas;
    }

    .reason-line,
    .reason {
      outline: 1px dotted;
    }

    /* Forced colours remove the dot. */
    .fits {
      outline: 4px double;
      outline-offset: -7px;
    }
  }
`;
