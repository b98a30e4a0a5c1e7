import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { MusicGrid } from 'music-grid';
import { describeSearch, plural, describeStoredBoard } from './descriptions.js';
import { readChoice, writeChoice, type SizeChoice } from './address.js';
import { renderBoard } from './board-view.js';
import { renderKeepingFocus } from './focus.js';
import { PlayableBoards, isPlayable } from './playable-boards.js';
import { renderLiterature } from './literature.js';
import { Highlight } from './highlight.js';
import { STORED_SIZE, type StoredBoard } from './stored-board.js';
import type { SizeSearches } from './size-searches.js';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Numbers start at 0, as in the stored board's file. */
function glyphsFor(count: number): string[] {
  return Array.from({ length: count }, (_, symbol) =>
    count > ALPHABET.length ? String(symbol) : ALPHABET[symbol],
  );
}

/** The chosen size: its board, how this browser found it, and what the literature says. */
export class SizeDetail {
  stored: StoredBoard = { status: 'loading' };
  #choice = readChoice();
  readonly #searches: SizeSearches;
  readonly #place: HTMLElement;
  readonly #highlight = new Highlight('symbol', () => this.update());
  readonly #playableBoards = new PlayableBoards(() => this.update());

  constructor(searches: SizeSearches, place: HTMLElement) {
    this.#searches = searches;
    this.#place = place;
  }

  get size(): number {
    return this.#choice.size;
  }

  /** The board that this browser filled, if it is small enough to play. */
  get #playableGrid(): number[][] | undefined {
    return isPlayable(this.size) ? this.#searches.answers.get(this.size)?.result.grid : undefined;
  }

  choose(choice: SizeChoice): void {
    this.#choice = choice;
    writeChoice(choice);
    this.#highlight.reset();
    this.update();
  }

  /** Brings the heading and the first answer into view. */
  scrollToAnswer(): void {
    for (const part of ['dl > div', 'h3'])
      this.#place.querySelector(part)?.scrollIntoView({ block: 'nearest' });
  }

  update(): void {
    const { size, isPlaying } = this.#choice;
    const gameGrid = isPlaying ? this.#playableGrid : undefined;
    if (gameGrid) void this.#playableBoards.prepare(gameGrid, glyphsFor(size));
    renderKeepingFocus(
      html`<div class="columns detail">
        <div>
          <h3 id="size-heading" tabindex="-1">${size} × ${size}</h3>
          ${this.#renderAnswers()}
          <div class="actions">${this.#renderButton()}</div>
        </div>
        <div class="picture">${gameGrid ? this.#playableBoards.render(glyphsFor(size)) : this.#renderPicture()}</div>
      </div>`,
      this.#place,
      '#computed',
    );
  }

  #renderAnswers(): TemplateResult {
    const { size } = this;
    const earlier = html`<div class="earlier">
      <dt>Found earlier, checked here</dt>
      <dd id="earlier">${describeStoredBoard(this.stored)}</dd>
    </div>`;
    return html`<dl>
      ${size === STORED_SIZE ? earlier : nothing}
      <div class="computed">
        <dt>Computed here</dt>
        <dd id="computed" tabindex="-1">${describeSearch(size, this.#searches)}</dd>
      </div>
      <div class="published">
        <dt>The literature says</dt>
        <dd id="published">${renderLiterature(size)}</dd>
      </div>
    </dl>`;
  }

  #renderPicture(): TemplateResult {
    const { size, stored } = this;
    const answer = this.#searches.answers.get(size);
    const computed = answer?.result.grid ?? answer?.most?.grid;
    const earlier =
      !computed && size === STORED_SIZE && stored.status === 'checked' ? stored.grid : undefined;
    const grid = computed ?? earlier;
    const glyphs = glyphsFor(grid ? (answer?.most?.count ?? size) : 0);
    const board = (): TemplateResult =>
      renderBoard({
        grid: grid ?? Array.from({ length: size }, () => Array<number>(size).fill(-1)),
        glyphs,
        label: `A board of size ${size} with ${glyphs.length ? plural(glyphs.length, 'symbol') : 'no symbols'}`,
        isLit: this.#highlight.isLit,
        highlight: this.#highlight,
      });
    return html`${earlier ? html`<p class="note source">The board that was found earlier</p>` : nothing}
      ${guard([size, grid, this.#highlight.symbol], board)}
      ${grid && glyphs.length > 1 ? this.#renderKeys(grid, glyphs) : nothing}`;
  }

  #renderKeys(grid: number[][], glyphs: string[]): TemplateResult {
    const { symbol } = this.#highlight;
    const caption =
      symbol === undefined
        ? 'Pick a symbol to see its queens.'
        : `From the top row down, ${glyphs[symbol]} stands in columns ${grid.map((row) => row.indexOf(symbol) + 1).join(', ')}, counted from the left.`;
    return html`${this.#highlight.renderKeys(glyphs)}<p class="note caption" aria-live="polite">${caption}</p>`;
  }

  #renderButton(): TemplateResult | typeof nothing {
    const { size, isPlaying } = this.#choice;
    const searches = this.#searches;
    const grid = this.#playableGrid;
    if (grid) {
      return html`<button id="play" class="primary" type="button" @click=${() => this.#togglePlay(grid)}>
        ${isPlaying ? 'Back to the full board' : 'Play this board'}
      </button>`;
    }
    const status = searches.answers.get(size)?.result.status ?? 'unknown';
    if (status !== 'unknown' || size === searches.sweepSize) return nothing;
    const isRunning = size === searches.requestedSize;
    const toggleSearch = (): void => (isRunning ? searches.stopRequested() : searches.request(size));
    return html`<button id="search" class="primary" type="button" @click=${toggleSearch}>
      ${isRunning ? 'Stop' : `Search ${size} × ${size}`}
    </button>`;
  }

  async #togglePlay(grid: number[][]): Promise<void> {
    const choice = { size: this.size, isPlaying: !this.#choice.isPlaying };
    this.choose(choice);
    if (!choice.isPlaying) return;
    await this.#playableBoards.prepare(grid, glyphsFor(choice.size));
    const game = this.#place.querySelector<MusicGrid>('#game');
    await game?.updateComplete;
    if (choice !== this.#choice) return;
    game?.scrollIntoView({ block: 'nearest' });
    game?.focus();
  }
}
