import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { formatPuzzle, minimiseAsync } from 'music-grid/engine';

const PLAYABLE = { from: 5, to: 13 };

export function isPlayable(size: number): boolean {
  return size >= PLAYABLE.from && size <= PLAYABLE.to;
}

/** Full boards as easy puzzles. A board always gives the same puzzle, so the element finds its save again. */
export class PlayableBoards {
  readonly #givens = new Map<number, string>();
  readonly #making = new Map<number, Promise<void>>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Resolves once the board's puzzle is there to be drawn. */
  prepare(grid: number[][], symbols: string[]): Promise<void> {
    const making = this.#making.get(grid.length) ?? this.#make(grid, symbols);
    this.#making.set(grid.length, making);
    return making;
  }

  render(symbols: string[]): TemplateResult {
    const givens = this.#givens.get(symbols.length);
    if (!givens) return html`<p class="board pending" role="status">Taking letters away…</p>`;
    return html`${keyed(
      givens,
      html`<music-grid
        id="game"
        aria-label="The board as a puzzle"
        symbols=${symbols.join('')}
        givens=${givens}
        hint-level="count"
        persist="explore"
      ></music-grid>`,
    )}`;
  }

  async #make(grid: number[][], symbols: string[]): Promise<void> {
    const puzzle = await minimiseAsync(
      { size: grid.length, symbols, cells: grid.flat() },
      { difficulty: 'easy' },
    );
    this.#givens.set(grid.length, formatPuzzle(puzzle));
    this.#onChange();
  }
}
