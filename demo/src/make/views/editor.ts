// The board on which an author places givens and walls. It is not a <music-grid>, which rightly refuses
// the boards that an author passes through: those with a clash, or with no solution.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { WALL } from 'music-grid/engine';
import { EMPTY } from 'music-grid/authoring/boards';
import { isSolvable, withUndo } from '../by-hand.js';
import type { HandBoard } from '../draft.js';
import type { Outcome } from '../made.js';
import type { Maker } from '../maker.js';

const SAME_LETTER = new Intl.Collator('und', { sensitivity: 'base' });

/** What a key puts in a cell, if anything. */
function symbolForKey(symbols: readonly string[], key: string): number | undefined {
  if (key === 'Delete' || key === 'Backspace') return EMPTY;
  const exact = symbols.findIndex((symbol) => symbol === key || symbol === key.toUpperCase());
  if (exact >= 0) return exact;
  if (key === '#' || key === ' ') return WALL;
  const alike = symbols.filter((symbol) => SAME_LETTER.compare(symbol, key) === 0);
  return alike.length === 1 ? symbols.indexOf(alike[0]) : undefined;
}

function cellForKey(size: number, cell: number, key: string): number | undefined {
  const column = cell % size;
  return {
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < size - 1 ? cell + 1 : cell,
    ArrowUp: cell >= size ? cell - size : cell,
    ArrowDown: cell < size * (size - 1) ? cell + size : cell,
    Home: cell - column,
    End: cell - column + size - 1,
  }[key];
}

function focusCursor(): void {
  document.querySelector<HTMLElement>('#editor [tabindex="0"]')?.focus();
}

export function renderEditor(maker: Maker, board: HandBoard, outcome?: Outcome): TemplateResult {
  const { size, symbols, cells, past, lastSolvable } = board;
  const cursor = Math.min(maker.passing.cursor, cells.length - 1);
  const finding = outcome?.hand?.finding;
  const ringed = outcome?.puzzles[0]?.puzzle.rings?.flat() ?? [];
  const lines = [...new Array(size).keys()];

  const undo = (): void => maker.setHandBoard(withUndo(board));
  const place = (symbol: number): void => {
    const placed = symbol === WALL && cells[cursor] === WALL ? EMPTY : symbol;
    if (placed !== cells[cursor]) maker.editHandBoard(board, cells.with(cursor, placed));
  };
  const handleKeyDown = (event: KeyboardEvent): void => {
    const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    const cell = isCommand || event.altKey ? undefined : cellForKey(size, cursor, event.key);
    const symbol = isCommand ? undefined : symbolForKey(symbols, event.key);
    if (isCommand && event.key === 'z') undo();
    else if (cell !== undefined) maker.show({ cursor: cell });
    else if (symbol !== undefined) place(symbol);
    else return;
    event.preventDefault();
    focusCursor();
  };
  // These buttons go once they have done their work, so the focus moves on first.
  const complete = (): void => {
    focusCursor();
    void maker.completeHandBoard(board);
  };
  const goBack = (): void => {
    focusCursor();
    maker.editHandBoard(board, lastSolvable ?? cells);
  };

  const renderCell = (cell: number): TemplateResult => {
    const ring = ringed.indexOf(cell) + 1;
    const content = cells[cell] === WALL ? 'wall' : (symbols[cells[cell]] ?? 'empty');
    return html`<div
      role="gridcell"
      class=${classMap({ wall: cells[cell] === WALL, ringed: ring > 0 })}
      tabindex=${cell === cursor ? 0 : -1}
      aria-selected=${cell === cursor}
      aria-label="Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}: ${content}${ring ? `, ring ${ring}` : ''}"
      @focus=${() => maker.show({ cursor: cell })}
    >
      ${symbols[cells[cell]] ?? (ring || nothing)}
    </div>`;
  };

  return html`<div id="editor" style="--size: ${size}">
    <div role="grid" aria-label="Your givens and walls" aria-describedby="editor-help" @keydown=${handleKeyDown}>
      ${lines.map((row) => html`<div role="row">${lines.map((column) => renderCell(row * size + column))}</div>`)}
    </div>
    <div class="keys" role="group" aria-label="Put in the selected cell">
      ${symbols.map((symbol, index) => html`<button type="button" @click=${() => place(index)}>${symbol}</button>`)}
      <button id="wall" type="button" @click=${() => place(WALL)}><span class="swatch"></span> Wall</button>
      <button id="erase" type="button" @click=${() => place(EMPTY)}>Erase</button>
    </div>
    <div class="actions">
      <button id="complete" type="button" class="primary" ?hidden=${finding !== 'many-solutions'} @click=${complete}>
        Add givens until there is one solution
      </button>
      <button
        id="last-solvable"
        type="button"
        class="primary"
        ?hidden=${!finding || isSolvable(finding) || !lastSolvable}
        @click=${goBack}
      >
        Back to the last board with a solution
      </button>
      <button id="undo" type="button" aria-disabled=${past.length === 0} @click=${undo}>Undo</button>
      <button id="clear" type="button" @click=${() =>
        maker.editHandBoard(
          board,
          cells.map((symbol) => (symbol === WALL ? WALL : EMPTY)),
        )}>
        Clear the letters
      </button>
    </div>
    <p id="editor-help" class="note">
      Pick a cell, then a letter or Wall. On a keyboard, Space is a wall.
      ${board.spelling ? 'The rings appear once there is one solution.' : nothing}
    </p>
  </div>`;
}
