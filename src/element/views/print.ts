import { css } from 'lit';

/** On paper the board is ruled in black, with its clue, its strip and the rule. */
export const printStyles = css`
  @media print {
    [part~='frame'],
    [part~='error'] {
      --_paper: #fff;
      --_cell: #fff;
      --_ink: #000;
      --_soft: #000;
      --_ring: #000;
      --_accent-text: #000;
      --_good: #000;
      --_bad: #000;
      --_tint: 0%;
      max-height: none;
    }

    [part~='frame']::before {
      aspect-ratio: auto;
      margin: 0;
    }

    .room {
      position: static;
      padding: 0;
      container-type: inline-size;
      overflow: visible;
    }

    .room > .layout {
      grid-template: 'top' 'clue' 'strip' 'board' 100cqw 'dock' / 100%;
    }

    [part~='board'] {
      outline: 1px solid #000;
    }

    .cell {
      border: 0.5px solid #000;
      border-radius: 0;
      outline: 0 !important;
      background: #fff !important;
      box-shadow: none;
      text-decoration: none;
    }

    .wall {
      background: #000 !important;
    }

    button:not([part~='strip-letter']),
    [part~='pad'],
    [part~='result'],
    [part~='controls'],
    [part~='status'],
    [part~='help-panel'],
    slot[name='menu'],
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
