// Draws a board in black and white. Its look is all in attributes, since layout programs ignore style sheets.
// The classes only name the parts.
import { WALL, type Puzzle } from '../engine/index.js';
import { EMPTY } from '../engine/board/board.js';
import { inSmallLetters } from '../engine/board/symbols.js';
import { svgDocument, svgElement, svgText } from './svg.js';

/** The side of a cell in the drawing's own units. */
export const CELL = 100;
/** The width of the board's outline. Half of it lies outside the cells. */
export const EDGE = 5;
const DEFAULT_FONT = 'Helvetica, Arial, sans-serif';
const THIN_LINE = { fill: 'none', stroke: '#000', 'stroke-width': 2 };
export const THICK_LINE = {
  ...THIN_LINE,
  'stroke-width': EDGE,
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
};
export const WHOLE_CELL = { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL };

const RING_NUMBER_SIZE = 26;
/** Seven points: smaller type is lost on newsprint. */
const SMALLEST_TYPE_MM = 2.48;
/** A ring's number of more than this size would run into the cell's letter, and of more than the next, out of its cell. */
const LARGEST_NUMBER_BESIDE_LETTER = 32;
const LARGEST_NUMBER = 72;

export interface Lettering {
  readonly smallLetters?: boolean;
  /** The language whose small letters are used. */
  readonly language?: string;
}

export interface BoardDrawing extends Lettering {
  readonly puzzle: Puzzle;
  /** The cells of a solution. Those that are not givens are drawn in lighter type, as if written in. */
  readonly written?: readonly number[];
  readonly fontFamily?: string;
  /** The side of a cell on paper. With it, the rings' numbers grow as need be to stay readable. */
  readonly cellMm?: number;
  /** SVG that is drawn under the lines and the letters. */
  readonly underlay?: string;
}

export interface BoardPicture extends BoardDrawing {
  readonly cellMm: number;
  /** What a screen reader says of the picture. */
  readonly label: string;
}

/** The puzzle's symbols as they are printed. */
export function lettersOf(puzzle: Puzzle, { smallLetters, language }: Lettering = {}): readonly string[] {
  return smallLetters
    ? puzzle.symbols.map((symbol) => inSmallLetters(symbol, puzzle, language))
    : puzzle.symbols;
}

export function cellCentre(size: number, cell: number): { x: number; y: number } {
  return { x: ((cell % size) + 0.5) * CELL, y: (Math.floor(cell / size) + 0.5) * CELL };
}

/** Moves shapes that are drawn round the point 0, 0 to the centre of a cell. */
export function inCell(size: number, cell: number, ...shapes: string[]): string {
  const { x, y } = cellCentre(size, cell);
  return svgElement('g', { transform: `translate(${x} ${y})` }, ...shapes);
}

export function drawLetter(letter: string, kind: 'given' | 'written'): string {
  const weight = kind === 'given' ? 'bold' : 'normal';
  return svgText(
    { class: kind, y: 21, 'font-size': 62, 'font-weight': weight, 'text-anchor': 'middle' },
    letter,
  );
}

/** The number stands on a white patch, which keeps the ring's line from running through it. */
function drawRingNumber(number: number, fontSize: number): string {
  const digits = String(number);
  const patch = {
    width: 6 + Math.round(0.58 * fontSize) * digits.length,
    height: 8 + Math.round(0.77 * fontSize),
  };
  return [
    svgElement('rect', { x: -48, y: -48, ...patch, fill: '#fff' }),
    svgText(
      { class: 'ring-number', x: -45, y: patch.height - 52, 'font-size': fontSize, 'font-weight': 'bold' },
      digits,
    ),
  ].join('');
}

/** The board as a group, for a larger picture. Its cells fill the square from 0, 0 to `size * CELL`. */
export function drawBoardGroup({
  puzzle,
  written,
  fontFamily,
  cellMm = Infinity,
  underlay = '',
  ...lettering
}: BoardDrawing): string {
  const { size, cells } = puzzle;
  const side = size * CELL;
  const letters = lettersOf(puzzle, lettering);
  const ringed = puzzle.rings?.flat() ?? [];

  const numberSize = Math.max(RING_NUMBER_SIZE, Math.ceil((SMALLEST_TYPE_MM / cellMm) * CELL));

  const drawCell = (content: number, cell: number): string => {
    if (content === WALL) return inCell(size, cell, svgElement('rect', { class: 'wall', ...WHOLE_CELL }));
    const letter = letters[written?.[cell] ?? content];
    const shapes = [];
    if (ringed.includes(cell)) {
      shapes.push(svgElement('circle', { class: 'ring', r: 45, ...THIN_LINE }));
      const hasRoom = numberSize <= (letter ? LARGEST_NUMBER_BESIDE_LETTER : LARGEST_NUMBER);
      if (hasRoom) shapes.push(drawRingNumber(ringed.indexOf(cell) + 1, numberSize));
    }
    if (letter) shapes.push(drawLetter(letter, content === EMPTY ? 'written' : 'given'));
    return shapes.length > 0 ? inCell(size, cell, ...shapes) : '';
  };
  const lines = Array.from(
    { length: size },
    (_, line) => `M0 ${line * CELL}h${side}M${line * CELL} 0v${side}`,
  );

  return svgElement(
    'g',
    { fill: '#000', 'font-family': fontFamily ?? DEFAULT_FONT, direction: 'ltr' },
    svgElement('rect', { width: side, height: side, fill: '#fff' }),
    underlay,
    ...cells.map(drawCell),
    svgElement('path', { class: 'lines', d: lines.join(''), ...THIN_LINE }),
    svgElement('rect', { class: 'edge', width: side, height: side, ...THICK_LINE }),
  );
}

/** The board alone, as a whole SVG picture. */
export function drawBoard({ label, ...drawing }: BoardPicture): string {
  const side = drawing.puzzle.size * CELL + EDGE;
  return svgDocument(
    { width: side, height: side, widthMm: (side / CELL) * drawing.cellMm, label },
    svgElement('g', { transform: `translate(${EDGE / 2} ${EDGE / 2})` }, drawBoardGroup(drawing)),
  );
}
