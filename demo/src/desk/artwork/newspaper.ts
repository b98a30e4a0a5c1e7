// A day's puzzle and its solution as artwork for a newspaper column: black on white, with no style sheet or script.
import { solve, type Puzzle } from 'music-grid/engine';
import { APOSTROPHE, HYPHEN, OPENING_APOSTROPHE, type Mark } from 'music-grid/engine/board/marks';
import { CELL, drawBoardGroup, EDGE } from 'music-grid/render/board';
import { drawParagraph, runsLeftwards, type Block } from './paragraph.js';
import { svgDocument, svgElement, svgText } from 'music-grid/render/svg';

const COLUMN_MM = 60;
/** The drawing's unit is a tenth of a millimetre, so that the column is 60 mm wide. */
const WIDTH = 600;
/** Just over 7 points, the smallest type that newsprint keeps readable. */
const SMALL_TYPE = 25;
const GAP = 14;
const NO_BREAK_SPACE = '\u00a0';
const FONT = 'Helvetica, Arial, sans-serif';

/** The room for one ring of the answer, and how many stand in a line with room for a mark at its ends. */
const RING_WIDTH = 54;
const RINGS_PER_LINE = 10;
const RING_LINE_HEIGHT = 82;

/** The texts come in the language of the paper. */
export interface Artwork {
  readonly puzzle: Puzzle;
  readonly title: string;
}

export interface PuzzleArtwork extends Artwork {
  readonly clue: string;
  /** The word for "Letters". */
  readonly lettersLabel: string;
  readonly rules: string;
}

export interface SolutionArtwork extends Artwork {
  readonly word: string;
}

function drawColumnBoard(puzzle: Puzzle, written?: readonly number[]): Block {
  const scale = WIDTH / (puzzle.size * CELL + EDGE);
  const transform = `scale(${scale.toFixed(4)}) translate(${EDGE / 2} ${EDGE / 2})`;
  const cellMm = (COLUMN_MM * CELL * scale) / WIDTH;
  return { height: WIDTH, svg: svgElement('g', { transform }, drawBoardGroup({ puzzle, written, cellMm })) };
}

/** The ring numbers in lines, with a 0 between two words. A word that is longer than a line is split evenly. */
function ringLines({ rings = [] }: Puzzle): number[][] {
  const lines: number[][] = [];
  const ringed = rings.flat();
  for (const word of rings) {
    const numbers = word.map((cell) => ringed.indexOf(cell) + 1);
    const perLine = Math.ceil(numbers.length / Math.ceil(numbers.length / RINGS_PER_LINE));
    const line = lines.at(-1);
    if (line && line.length + 1 + numbers.length <= RINGS_PER_LINE) line.push(0, ...numbers);
    else while (numbers.length > 0) lines.push(numbers.splice(0, perLine));
  }
  return lines;
}

/** The marks beside one ring. `step` is the way from its centre to that of the next. */
function drawMarks(marks: readonly Mark[], number: number, x: number, top: number, step: number): string {
  const drawn = marks.map(({ after, mark }) => {
    const opensWord = after === 0 || mark === OPENING_APOSTROPHE;
    if (number !== (opensWord ? after + 1 : after)) return '';
    const type = { class: 'mark', 'font-size': 48, 'font-weight': 'bold', 'text-anchor': 'middle' };
    return mark === HYPHEN
      ? svgText({ ...type, x: x + step * 0.85, y: top + 38 }, HYPHEN)
      : svgText({ ...type, x: x + step * (opensWord ? -0.5 : 0.5), y: top + 28 }, APOSTROPHE);
  });
  return drawn.join('');
}

/** Numbered rings in which the reader writes the answer. */
function drawAnswerRings(puzzle: Puzzle): Block {
  const step = runsLeftwards(puzzle.symbols.join('')) ? -RING_WIDTH : RING_WIDTH;
  const lines = ringLines(puzzle);
  const rings = lines.flatMap((line, row) =>
    line.map((number, place) => {
      if (!number) return '';
      const x = WIDTH / 2 + (place - (line.length - 1) / 2) * step;
      const top = row * RING_LINE_HEIGHT;
      const ring = svgElement('circle', {
        cx: x,
        cy: top + 26,
        r: 24,
        fill: 'none',
        stroke: '#000',
        'stroke-width': 2,
      });
      const label = svgText(
        { x, y: top + 75, 'font-size': SMALL_TYPE, 'text-anchor': 'middle' },
        String(number),
      );
      return ring + label + drawMarks(puzzle.marks ?? [], number, x, top, step);
    }),
  );
  return { height: lines.length * RING_LINE_HEIGHT, svg: rings.join('') };
}

function drawColumn(label: string, blocks: readonly Block[]): string {
  let top = 0;
  const placed: string[] = [];
  for (const block of blocks.filter(({ height }) => height > 0)) {
    placed.push(svgElement('g', { transform: `translate(0 ${top})` }, block.svg));
    top += Math.ceil(block.height) + GAP;
  }
  return svgDocument(
    { width: WIDTH, height: top, widthMm: COLUMN_MM, label },
    svgElement('rect', { width: WIDTH, height: top, fill: '#fff' }),
    svgElement('g', { fill: '#000', 'font-family': FONT }, ...placed),
  );
}

export function drawPuzzleArtwork({ puzzle, title, clue, lettersLabel, rules }: PuzzleArtwork): string {
  return drawColumn(title, [
    drawParagraph(title, WIDTH, { size: 28, bold: true }),
    drawColumnBoard(puzzle),
    drawParagraph(`${lettersLabel}: ${puzzle.symbols.join(NO_BREAK_SPACE)}`, WIDTH, { size: 34, bold: true }),
    drawParagraph(clue, WIDTH, { size: 32 }),
    drawAnswerRings(puzzle),
    drawParagraph(rules, WIDTH, { size: SMALL_TYPE }),
  ]);
}

export function drawSolutionArtwork({ puzzle, title, word }: SolutionArtwork): string {
  return drawColumn(title, [
    drawParagraph(title, WIDTH, { size: 28, bold: true }),
    drawColumnBoard(puzzle, solve(puzzle)?.cells),
    drawParagraph(word, WIDTH, { size: 42, bold: true }),
  ]);
}
