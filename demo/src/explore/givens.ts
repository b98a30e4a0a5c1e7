// The first question: how many solutions a 5×5 has, and why three givens never leave just one.
import { html, nothing, type TemplateResult } from 'lit';
import type { MusicGrid } from 'music-grid';
import { countSolutions, parsePuzzle, PuzzleError, solve, type Puzzle } from 'music-grid/engine';
import { byId } from '../shared/page.js';
import { renderBoard } from './board-view.js';
import { renderKeepingFocus } from './focus.js';

const LETTERS = [...'MUSIC'];
const SIZE = LETTERS.length;
const AND = new Intl.ListFormat('en-GB');

function readBoard(cells: string): Puzzle | undefined {
  try {
    return parsePuzzle(cells);
  } catch (error) {
    if (error instanceof PuzzleError && error.code === 'clash') return undefined;
    throw error;
  }
}

/** Boards here are one run of 25 characters. */
function listSolutions(cells: string): string[] {
  const puzzle = readBoard(cells);
  const solution = puzzle && solve(puzzle);
  if (!solution) return [];
  if (countSolutions(puzzle, { limit: 2 }) === 1)
    return [solution.cells.map((symbol) => LETTERS[symbol]).join('')];
  return LETTERS.flatMap((letter) => listSolutions(cells.replace('.', letter)));
}

function renderSolution(
  solution: string,
  givens: string,
  caption: string,
  swapped: string[],
): TemplateResult {
  const rows = solution.match(/.{5}/g) ?? [];
  const ringed = [...Array(SIZE * SIZE).keys()].filter((cell) => givens[cell] !== '.');
  return html`<figure>
    ${renderBoard({
      grid: rows.map((row) => [...row].map((letter) => LETTERS.indexOf(letter))),
      glyphs: LETTERS,
      label: rows.map((row) => [...row].join(' ')).join(', '),
      isLit: (symbol, cell) => !swapped.length || swapped.includes(LETTERS[symbol]) || ringed.includes(cell),
      ringed,
    })}
    <figcaption>${caption}</figcaption>
  </figure>`;
}

function explainCount(count: number, givenCount: number, absent: string[]): string {
  if (!count) return 'These givens break no rule, yet no full board has them all.';
  if (givenCount === SIZE * SIZE)
    return 'Every cell is given, so there is nothing left to solve. Take some away.';
  if (count === 1) return 'A proper puzzle: the givens leave no choice.';
  if (!absent.length) return 'All five letters are given, yet they leave a choice. Add a given, or move one.';
  if (absent.length === 1) {
    return 'Four different letters are needed, but they are not always enough. Try them in other cells.';
  }
  return `${AND.format(absent)} are not among the givens, so nothing tells them apart: swap a pair in any solution and you have another. Three givens always leave out at least two letters, so three are never enough.`;
}

export function showGivens(): void {
  const editor = byId<MusicGrid>('editor');
  editor.messages = { rule: 'Pick a cell, then a letter or the eraser.', solved: 'The board is full.' };
  let givens = '';
  let solutions: string[] = [];
  let shown = 0;

  function browse(step: number): void {
    shown = (shown + step + solutions.length) % solutions.length;
    draw();
  }

  function draw(): void {
    const count = solutions.length;
    const givenCount = givens.replaceAll('.', '').length;
    const absent = LETTERS.filter((letter) => !givens.includes(letter));
    const swapped = absent.length > 1 ? absent.slice(0, 2) : [];
    const twin = solutions[shown]?.replace(/./g, (letter) => swapped[1 - swapped.indexOf(letter)] ?? letter);
    renderKeepingFocus(
      html`<p class="answer" role="status" tabindex="-1">
          ${givenCount || 'No'} ${givenCount === 1 ? 'given' : 'givens'}, ${count || 'no'} ${count > 1 ? 'solutions' : 'solution'}
        </p>
        <div class="twins">
          ${count ? renderSolution(solutions[shown], givens, `Solution ${shown + 1} of ${count}`, swapped) : nothing}
          ${count && swapped.length ? renderSolution(twin, givens, `${AND.format(swapped)} swapped: solution ${solutions.indexOf(twin) + 1}`, swapped) : nothing}
        </div>
        <div class="actions" ?hidden=${count < 2}>
          <button id="previous" type="button" @click=${() => browse(-1)}>Previous</button>
          <button id="next" type="button" @click=${() => browse(1)}>Next</button>
          <span class="visually-hidden" aria-live="polite">${shown ? `Solution ${shown + 1}` : ''}</span>
        </div>
        <p>${explainCount(count, givenCount, absent)}</p>`,
      byId('solutions'),
      '.answer',
    );
  }

  function recount(grid: string): void {
    givens = grid.replaceAll('/', '');
    solutions = listSolutions(givens);
    shown = 0;
    draw();
  }

  function load(grid: string): void {
    editor.value = grid;
    recount(grid);
  }

  for (const type of ['input', 'restored']) editor.addEventListener(type, () => recount(editor.value));
  const presets = byId('presets').querySelectorAll('button');
  for (const preset of presets) preset.addEventListener('click', () => load(preset.value));
  load(presets[1].value);
}
