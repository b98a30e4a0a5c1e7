// The third question: the sets of eight that share a chessboard, and why one more cannot.
import { html, nothing, render, type TemplateResult } from 'lit';
import type { Bottleneck, QueensResult } from 'music-grid/explore';
import { byId } from '../shared/page.js';
import { renderBoard, type BoardPicture } from './board-view.js';
import { Highlight } from './highlight.js';
import { WorkerPool } from './worker-pool.js';

const SIZE = 8;
const FILES = [...'abcdefgh'];
const RANKS = [...'87654321'];
const NAMES = ['Queens', 'Kings', 'Rooks', 'Bishops', 'Knights', 'Pawns'];
// The variation selector asks for the pawn as text, not as an emoji.
const GLYPHS = ['♛', '♚', '♜', '♝', '♞', '♟\ufe0e'];

function squaresOf(grid: number[][], symbol: number): string {
  return grid.map((row, index) => FILES[row.indexOf(symbol)] + RANKS[index]).join(', ');
}

function renderChessboard(picture: Omit<BoardPicture, 'glyphs'>): TemplateResult {
  const labels = (names: string[]): TemplateResult[] => names.map((name) => html`<span>${name}</span>`);
  return html`<div class="chessboard">
    <div class="ranks" aria-hidden="true">${labels(RANKS)}</div>
    ${renderBoard({ ...picture, glyphs: GLYPHS, chequered: true })}
    <div class="files" aria-hidden="true">${labels(FILES)}</div>
  </div>`;
}

function renderBottleneck(
  { grid, count }: QueensResult,
  { cells, least }: Bottleneck,
  highlight: Highlight,
): TemplateResult {
  const ringed = cells.map(({ row, column }) => row * SIZE + column);
  return html`<div>
    ${renderChessboard({
      grid,
      label: `The same board with ${cells.length} squares ringed: ${cells.map(({ row, column }) => FILES[column] + RANKS[row]).join(', ')}`,
      isLit: (symbol, cell) => highlight.isLit(symbol) && ringed.includes(cell),
      ringed,
      highlight,
    })}
    <h3>Why not ${count + 1}?</h3>
    <p id="why-not">
      There are empty squares to spare, but not in the right places. Your browser listed every way to stand eight
      queens, and found that each uses at least ${least} of these ${cells.length} ringed squares. So ${count + 1}
      sets would need ${(count + 1) * least} of them.
    </p>
  </div>`;
}

export async function showChess(): Promise<void> {
  const place = byId('pieces');
  render(html`<p class="note">Working it out…</p>`, place);
  const result = await new WorkerPool().run({ kind: 'queens', size: SIZE }).catch((error: Error) => {
    render(html`<p class="failure" role="alert">${error.message}</p>`, place);
  });
  if (!result) return;
  const { grid, count, bottleneck } = result;
  const describe = (symbol: number): string => `${NAMES[symbol]}: ${squaresOf(grid, symbol)}.`;
  const draw = (): void => {
    render(
      html`<p class="answer">${count} sets of eight${count === NAMES.length ? ': one for each kind of piece' : ''}</p>
        <div class="columns">
          <div>
            ${renderChessboard({
              grid,
              label: NAMES.map((_, symbol) => describe(symbol)).join(' '),
              isLit: highlight.isLit,
              highlight,
            })}
            ${highlight.renderKeys(GLYPHS, NAMES)}
            <p class="note caption" aria-live="polite">${highlight.symbol === undefined ? 'Pick a piece to see its set.' : describe(highlight.symbol)}</p>
          </div>
          ${bottleneck ? renderBottleneck(result, bottleneck, highlight) : nothing}
        </div>`,
      place,
    );
  };
  const highlight = new Highlight('piece', draw);
  draw();
}
