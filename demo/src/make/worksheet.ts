import { html, svg, type TemplateResult } from 'lit';
import {
  formatPuzzle,
  generateAsync,
  solveAsync,
  type Difficulty,
  type Grade,
  type Puzzle,
} from 'music-grid/engine';

const CELL = 100;

function drawBoard(givens: Puzzle, { size, symbols, cells }: Puzzle, caption: string): TemplateResult {
  const side = size * CELL;
  const lines = Array.from(
    { length: size },
    (_, line) => `M0 ${line * CELL}h${side}M${line * CELL} 0v${side}`,
  );
  const letters = cells.map((symbol, cell) => {
    const [x, y] = [(cell % size) + 0.5, Math.floor(cell / size) + 0.72].map((place) => place * CELL);
    return symbol < 0
      ? ''
      : svg`<text x=${x} y=${y} class=${givens.cells[cell] < 0 ? '' : 'given'}>${symbols[symbol]}</text>`;
  });
  return html`<figure>
    <figcaption>${caption}</figcaption>
    <svg viewBox="0 0 ${side} ${side}" role="img" aria-label=${formatPuzzle({ size, symbols, cells })}>
      <path d=${lines.join('')}></path><rect width=${side} height=${side}></rect>${letters}
    </svg>
  </figure>`;
}

/** A page of `count` puzzles, `first` and others like it, and a page of their answers. */
export async function makeWorksheet(
  first: Puzzle,
  grade: Grade,
  count: number,
  signal: AbortSignal,
): Promise<TemplateResult> {
  const word = first.symbols.join('');
  const difficulty: Difficulty =
    grade === 'search' || grade === 'ambiguous' || grade === 'impossible' ? 'easy' : grade;
  const puzzles = [first];
  for (let tries = 0; puzzles.length < count; tries++) {
    const seed = `${formatPuzzle(first)} ${tries}`;
    const next = await generateAsync({ symbols: word, size: first.size, difficulty, seed, signal });
    if (puzzles.every(({ cells }) => `${cells}` !== `${next.cells}`)) puzzles.push(next);
  }
  const answers = (await Promise.all(puzzles.map((puzzle) => solveAsync(puzzle, { signal })))) as Puzzle[];
  const spare = first.symbols.length > first.size ? ' A row need not use every letter.' : '';
  const caption = (index: number): string =>
    `Puzzle ${index + 1}${index === 0 && grade === 'ambiguous' ? ' (has several answers)' : ''}`;
  return html`<div class="sheet">
      <header><h3>${word}</h3><span>Name: ${'_'.repeat(26)}</span></header>
      <p>
        Fill each grid with ${first.symbols.join(', ')}. No letter may appear twice in a row, a column or any
        diagonal, the short ones too.${spare}
      </p>
      <div class="boards">${puzzles.map((puzzle, index) => drawBoard(puzzle, puzzle, caption(index)))}</div>
    </div>
    <div class="sheet">
      <header><h3>${word}: answers</h3></header>
      <p>The starting letters are in bold.</p>
      <div class="boards">${puzzles.map((puzzle, index) => drawBoard(puzzle, answers[index], caption(index)))}</div>
    </div>`;
}
