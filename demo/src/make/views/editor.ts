// The board on which an author places givens and walls. It is not a <music-grid>, which rightly refuses
// the boards that an author passes through: those with a clash, or with no solution.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { WALL } from 'music-grid/engine';
import { EMPTY } from 'music-grid/engine/board/board';
import { symbolForKey } from 'music-grid/engine/board/symbols';
import { isSolvable } from '../by-hand.js';
import type { HandBoard } from '../draft.js';
import type { MakerActions } from '../maker.js';
import type { Outcome } from '../outcome.js';

interface Editor {
  readonly board: HandBoard;
  readonly cursor: number;
  /** Missing while the board is being checked. */
  readonly outcome?: Outcome;
}

/** What a key puts in a cell, if anything. */
function contentForKey(symbols: readonly string[], key: string): number | undefined {
  if (key === 'Delete' || key === 'Backspace') return EMPTY;
  const symbol = symbolForKey(symbols, key);
  if (symbol >= 0) return symbol;
  return key === '#' || key === ' ' ? WALL : undefined;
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

export function renderEditor(editor: Editor, actions: MakerActions): TemplateResult {
  const { board, outcome } = editor;
  const { size, symbols, cells, past, lastSolvable } = board;
  const cursor = Math.min(editor.cursor, cells.length - 1);
  const status = outcome?.hand?.status;
  const ringed = outcome?.puzzles[0]?.puzzle.rings?.flat() ?? [];
  const lines = [...new Array(size).keys()];

  const undo = (): void => actions.undoHandEdit(board);
  const place = (symbol: number): void => {
    const placed = symbol === WALL && cells[cursor] === WALL ? EMPTY : symbol;
    if (placed !== cells[cursor]) actions.editHandBoard(board, cells.with(cursor, placed));
  };
  const handleKeyDown = (event: KeyboardEvent): void => {
    const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    const cell = isCommand || event.altKey ? undefined : cellForKey(size, cursor, event.key);
    const symbol = isCommand ? undefined : contentForKey(symbols, event.key);
    if (isCommand && event.key === 'z') undo();
    else if (cell !== undefined) actions.changeScreen({ cursor: cell });
    else if (symbol !== undefined) place(symbol);
    else return;
    event.preventDefault();
    focusCursor();
  };
  const clearLetters = (): void =>
    actions.editHandBoard(
      board,
      cells.map((symbol) => (symbol === WALL ? WALL : EMPTY)),
    );
  // The next two buttons are hidden once they have done their work, so the focus moves to the board first.
  const addGivens = (): void => {
    focusCursor();
    void actions.addGivens(board);
  };
  const backToLastSolvable = (): void => {
    focusCursor();
    actions.editHandBoard(board, lastSolvable ?? cells);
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
      @focus=${() => actions.changeScreen({ cursor: cell })}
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
      <button id="complete" type="button" class="primary" ?hidden=${status !== 'many-solutions'} @click=${addGivens}>
        Add givens until there is one solution
      </button>
      <button
        id="last-solvable"
        type="button"
        class="primary"
        ?hidden=${!status || isSolvable(status) || !lastSolvable}
        @click=${backToLastSolvable}
      >
        Back to the last board with a solution
      </button>
      <button id="undo" type="button" aria-disabled=${past.length === 0} @click=${undo}>Undo</button>
      <button id="clear" type="button" @click=${clearLetters}>
        Clear the letters
      </button>
    </div>
    <p id="editor-help" class="note">
      Pick a cell, then a letter or Wall. On a keyboard, Space is a wall.
      ${board.spelling ? 'The rings appear once there is one solution.' : nothing}
    </p>
  </div>`;
}
