// A puzzle as a picture, and as a tag with its picture inside. Neither needs a browser.
import { checkOptions, toBoard } from '../engine/arguments.js';
import { spellWord } from '../engine/board/marks.js';
import { badArgument } from '../engine/errors.js';
import { formatPuzzle, formatRings, solve, type Puzzle } from '../engine/index.js';
import { drawBoard } from './board.js';
import { boxStyle, LARGEST_BOARD_PX } from './box.js';
import { svgElement as element, escapeXml } from './svg.js';

const DEFAULT_CELL_MM = 12;
const ATTRIBUTE_NAME = /^[a-z][a-z\d-]*$/i;

export interface SvgOptions {
  /** Writes in the solution, in lighter type than the givens. */
  readonly solution?: boolean;
  /** The side of a cell on paper. 12 by default. */
  readonly cellMm?: number;
  /** What a screen reader says of the picture. By default, an English description. */
  readonly label?: string;
}

export interface HtmlOptions extends Pick<SvgOptions, 'label'> {
  readonly clue?: string;
  /** More attributes of the tag, such as `name` or `persist`. One that is `false`, null or undefined is left out. */
  readonly attributes?: Readonly<Record<string, string | number | boolean | null | undefined>>;
}

function describe({ size, symbols }: Puzzle, solved?: Puzzle): string {
  const puzzle = `logic puzzle of ${size} by ${size} cells`;
  if (!solved) return `A ${puzzle}, to be filled with ${symbols.join(', ')}`;
  return `The solution of a ${puzzle}${solved.rings ? `. Its rings spell ${spellWord(solved)}` : ''}`;
}

/** A whole SVG document, in black and white. */
export function renderSvg(puzzle: Puzzle, options: SvgOptions = {}): string {
  const board = toBoard(puzzle);
  const { solution, cellMm = DEFAULT_CELL_MM, label } = checkOptions(options);
  if (!Number.isFinite(cellMm) || cellMm <= 0) throw badArgument('a cellMm above 0', cellMm);
  const solved = solution ? solve(puzzle) : undefined;
  if (solution && !solved) throw badArgument('a puzzle that has a solution', formatPuzzle(puzzle));
  return drawBoard({
    puzzle: board,
    written: solved?.cells,
    cellMm,
    label: label ?? describe(board, solved),
  });
}

/** What shows until the element's script has run, and where it never does. It stays inside the tag's box. */
function renderFallback(puzzle: Puzzle, { clue, label }: HtmlOptions): string {
  const line = (text: string): string => element('span', { dir: 'auto' }, escapeXml(text));
  const style =
    'display:grid;grid-template-columns:minmax(0,1fr);align-content:start;gap:8px;height:100%;overflow:auto';
  const fit = `max-width:100%;height:auto;max-height:${LARGEST_BOARD_PX}px`;
  const picture = renderSvg(puzzle, { label }).replace('<svg', `<svg style="${fit}"`);
  return element('span', { style }, clue ? line(clue) : '', picture, line(puzzle.symbols.join(' ')));
}

/** The `<music-grid>` tag, with no answer in it, in a box of its final size, around a picture of the board. */
export function renderHtml(puzzle: Puzzle, options: HtmlOptions = {}): string {
  const { clue, attributes = {} } = checkOptions(options);
  if (clue != null && typeof clue !== 'string') throw badArgument('text', clue);
  const all = {
    givens: formatPuzzle(puzzle),
    symbols: puzzle.symbols.join(''),
    rings: formatRings(puzzle),
    clue: clue || null,
    style: boxStyle({ hasClue: !!clue }),
    ...checkOptions(attributes),
  };
  const written = Object.entries<unknown>(all).flatMap(([name, value]) => {
    if (!ATTRIBUTE_NAME.test(name)) throw badArgument('the name of an attribute', name);
    return value == null || value === false ? [] : [[name, value === true ? '' : String(value)]];
  });
  return element('music-grid', Object.fromEntries(written), renderFallback(puzzle, options));
}
