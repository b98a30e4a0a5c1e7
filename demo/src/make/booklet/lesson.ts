// The booklet's first page: the rule as pictures, and a worked example.
import { html, nothing, type TemplateResult } from 'lit';
import { nextStep, parsePuzzle, solve, WALL, type Cell, type Puzzle, type Step } from 'music-grid/engine';
import { EMPTY } from 'music-grid/engine/board/board';
import { lettersOf } from 'music-grid/render/board';
import { hasWalls } from '../../shared/puzzle-facts.js';
import { drawArrow, drawCross, drawQuestionMark, drawShade } from './marks.js';
import type { FinishedSet } from '../contents.js';
import { MIN_CELL_MM, renderBoard } from './drawing.js';

/** The example takes the first of these that is not on the list, so that it gives no answer away. */
const EXAMPLE_WORDS = ['CAT', 'DOG', 'FOX', 'HEN', 'OWL', 'YAK', 'EMU'];
/** Its first step looks along a column and a diagonal. 1, 2 and 3 stand for the letters of the word. */
const WORD_EXAMPLE = { givens: '3..#/.##./..#./#1..', rings: 'r1c3 r2c4 r4c4' };
const PLAIN_EXAMPLE = { givens: '...../.E.../C...D/...../B....', symbols: 'ABCDE' };
const SIZE = 5;
const PICTURE_MM = SIZE * MIN_CELL_MM;
const LIST = new Intl.ListFormat('en-GB');

/** `x` is a cell that the first M rules out. */
const RULE_PICTURES = {
  straight: '..x../..x../xxMxx/..x../..x..',
  slanting: 'x...x/.x.x./..M../.x.x./x...x',
  wall: '...../...../Mx#xM/...../.....',
  gap: 'M..../.x#../.#x../...x./....x',
};

function renderFigure(picture: TemplateResult, caption: unknown): TemplateResult {
  return html`<figure>${picture}<figcaption>${caption}</figcaption></figure>`;
}

function renderRulePicture(picture: string, smallLetters: boolean, label: string): TemplateResult {
  const signs = [...picture.replaceAll('/', '')];
  const cells = signs.map((character) => ({ M: 0, '#': WALL })[character] ?? EMPTY);
  const marks = signs
    .map((character, cell) => (character === 'x' ? drawShade(SIZE, cell) + drawCross(SIZE, cell) : ''))
    .join('');
  return renderBoard({
    puzzle: { size: SIZE, symbols: ['M'], cells },
    cellMm: MIN_CELL_MM,
    smallLetters,
    label,
    underlay: marks,
  });
}

function renderRule({ puzzles, lettering }: FinishedSet): TemplateResult {
  const { smallLetters = false } = lettering;
  const letter = html`<b>${smallLetters ? 'm' : 'M'}</b>`;
  const walls = [
    renderFigure(
      renderRulePicture(
        RULE_PICTURES.wall,
        smallLetters,
        'Two of one letter in a row, with a wall between them',
      ),
      html`${letter} cannot see through a black wall. So this is fine.`,
    ),
    renderFigure(
      renderRulePicture(RULE_PICTURES.gap, smallLetters, 'A diagonal that passes between two walls'),
      html`But ${letter} can peep between the corners of two walls.`,
    ),
  ];
  return html`<div class="lesson">
    <h4>The rule: a letter must never see the same letter</h4>
    <div class="steps">
      ${renderFigure(
        renderRulePicture(
          RULE_PICTURES.straight,
          smallLetters,
          'A letter, with its row and column crossed out',
        ),
        html`${letter} sees across, up and down. No other ${letter} can go on a cross.`,
      )}
      ${renderFigure(
        renderRulePicture(RULE_PICTURES.slanting, smallLetters, 'A letter, with its diagonals crossed out'),
        html`${letter} sees along its diagonals too.`,
      )}
      ${puzzles.some(({ puzzle }) => hasWalls(puzzle)) ? walls : nothing}
    </div>
  </div>`;
}

function exampleFor({ puzzles }: FinishedSet): Puzzle {
  if (!puzzles.some(({ puzzle }) => puzzle.rings))
    return parsePuzzle(PLAIN_EXAMPLE.givens, { symbols: PLAIN_EXAMPLE.symbols });
  const isFree = (example: string): boolean => puzzles.every(({ word }) => word.toUpperCase() !== example);
  const word = EXAMPLE_WORDS.find(isFree) ?? EXAMPLE_WORDS[0];
  const givens = WORD_EXAMPLE.givens.replace(/\d/g, (place) => word[Number(place) - 1]);
  return parsePuzzle(givens, { word, rings: WORD_EXAMPLE.rings });
}

function renderExample(set: FinishedSet): TemplateResult {
  const { smallLetters } = set.lettering;
  const puzzle = exampleFor(set);
  const { size, cells, rings } = puzzle;
  const solution = solve(puzzle) as Puzzle;
  const step = nextStep(puzzle) as Step;
  const indexOf = ({ row, column }: Cell): number => row * size + column;
  const target = indexOf(step);
  const seen = step.cells.map(indexOf);
  const letters = lettersOf(puzzle, { smallLetters });
  const listed = (symbols: readonly number[]): string =>
    LIST.format(symbols.map((symbol) => letters[symbol]));
  const picture = { cellMm: PICTURE_MM / size, smallLetters };
  const leavesLettersOut = set.puzzles.some(
    ({ puzzle: each }) => hasWalls(each) || each.symbols.length > each.size,
  );
  const withoutRings = { ...puzzle, rings: undefined };
  const spelled = rings?.flat().map((cell) => letters[solution.cells[cell]]);

  return html`<div class="lesson">
    <h4>An example, with the letters ${listed([...letters.keys()])}</h4>
    <div class="steps">
      ${renderFigure(
        renderBoard({
          ...picture,
          puzzle: withoutRings,
          label: 'The example, with one square to work out',
          underlay: [
            drawShade(size, target),
            ...seen.map((cell) => drawArrow(size, target, cell)),
            drawQuestionMark(size, target),
          ].join(''),
        }),
        html`<b>1.</b> The grey square sees ${listed(seen.map((cell) => cells[cell]))}. So it must be
          <b>${letters[solution.cells[target]]}</b>.`,
      )}
      ${renderFigure(
        renderBoard({
          ...picture,
          puzzle: withoutRings,
          written: solution.cells,
          label: 'The example, filled in',
          underlay: drawShade(size, target),
        }),
        html`<b>2.</b> Fill every white square. ${leavesLettersOut ? 'A row need not have all the letters.' : nothing}`,
      )}
      ${
        spelled
          ? renderFigure(
              renderBoard({
                ...picture,
                puzzle,
                written: solution.cells,
                label: 'The example, with its rings',
              }),
              html`<b>3.</b> Copy the ringed letters into the boxes, in order: <b>${spelled}</b>.`,
            )
          : nothing
      }
    </div>
  </div>`;
}

export function renderLesson(set: FinishedSet): TemplateResult {
  return html`${renderRule(set)}${renderExample(set)}`;
}
