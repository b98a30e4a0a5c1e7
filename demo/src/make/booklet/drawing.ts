// Boards and QR codes as SVG, sized in millimetres. Shapes print even where backgrounds are left out.
import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { WALL, type Puzzle } from 'music-grid/engine';
import { caseLanguage } from 'music-grid/authoring/boards';

/** Cells are never under 8 mm. This leaves a little for a printer that shrinks the page. */
export const MIN_CELL_MM = 8.2;
/** The side of a cell in the drawing's own units. */
const CELL = 100;
const QR_MODULE_MM = 0.6;
const QR_QUIET_MODULES = 4;

export interface BoardPicture {
  readonly puzzle: Puzzle;
  /** Letters that are drawn as if written in. */
  readonly written?: readonly number[];
  readonly cellMm: number;
  readonly smallLetters: boolean;
  readonly label: string;
  /** Drawn under the letters. */
  readonly marks?: unknown;
}

export function lettersOf(puzzle: Puzzle, smallLetters: boolean): readonly string[] {
  const language = caseLanguage(puzzle);
  return smallLetters ? puzzle.symbols.map((symbol) => symbol.toLocaleLowerCase(language)) : puzzle.symbols;
}

function centre(size: number, cell: number): { x: number; y: number } {
  return { x: ((cell % size) + 0.5) * CELL, y: (Math.floor(cell / size) + 0.5) * CELL };
}

function inCell(size: number, cell: number, content: unknown): SVGTemplateResult {
  const { x, y } = centre(size, cell);
  return svg`<g transform="translate(${x} ${y})">${content}</g>`;
}

export function shade(size: number, cell: number): SVGTemplateResult {
  return inCell(size, cell, svg`<rect class="shade" x="-50" y="-50" width="100" height="100"></rect>`);
}

export function cross(size: number, cell: number): SVGTemplateResult {
  return inCell(size, cell, svg`<path class="cross" d="M-15 -15L15 15M15 -15L-15 15"></path>`);
}

export function sign(size: number, cell: number, text: string): SVGTemplateResult {
  return inCell(size, cell, svg`<text class="given" y="21">${text}</text>`);
}

/** From one cell to another, clear of the letters in both. */
export function arrow(size: number, from: number, to: number): SVGTemplateResult {
  const [start, end] = [centre(size, from), centre(size, to)];
  const tip = Math.hypot(end.x - start.x, end.y - start.y) - 30;
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return inCell(
    size,
    from,
    svg`<path class="arrow" transform="rotate(${degrees})" d="M32 0H${tip}m-16 -13l16 13l-16 13"></path>`,
  );
}

export function drawBoard({
  puzzle,
  written,
  cellMm,
  smallLetters,
  label,
  marks,
}: BoardPicture): TemplateResult {
  const { size, cells } = puzzle;
  const side = size * CELL;
  const letters = lettersOf(puzzle, smallLetters);
  const ringed = puzzle.rings?.flat() ?? [];
  const lines = Array.from(
    { length: size },
    (_, line) => `M0 ${line * CELL}h${side}M${line * CELL} 0v${side}`,
  );
  const contents = cells.map((symbol, cell) => {
    if (symbol === WALL)
      return inCell(size, cell, svg`<rect class="wall" x="-50" y="-50" width="100" height="100"></rect>`);
    const letter = letters[written?.[cell] ?? symbol];
    const ring = ringed.indexOf(cell) + 1;
    if (!letter && !ring) return nothing;
    return inCell(size, cell, [
      ring
        ? svg`<circle class="ring" r="45"></circle><text class="ring-number" x="-45" y="-24">${ring}</text>`
        : nothing,
      letter ? svg`<text class=${symbol >= 0 ? 'given' : 'written'} y="21">${letter}</text>` : nothing,
    ]);
  });
  const length = `${(size * cellMm).toFixed(1)}mm`;
  return html`<svg class="board" width=${length} height=${length} viewBox="0 0 ${side} ${side}" role="img" aria-label=${label}>
    ${marks}
    <path class="lines" d=${lines.join('')}></path>
    ${contents}
    <rect class="edge" width=${side} height=${side}></rect>
  </svg>`;
}

/** A longer link gets a larger code, never smaller dots. */
export function drawQrCode(link: string, label: string): TemplateResult {
  const code = generate(link, { minCorrectionLevel: correction.L });
  const side = code.size + 2 * QR_QUIET_MODULES;
  const length = `${(side * QR_MODULE_MM).toFixed(1)}mm`;
  return html`<svg
    class="qr"
    width=${length}
    height=${length}
    viewBox="${-QR_QUIET_MODULES} ${-QR_QUIET_MODULES} ${side} ${side}"
    role="img"
    aria-label=${label}
  >
    <path d=${toSvgPath(code)}></path>
  </svg>`;
}
