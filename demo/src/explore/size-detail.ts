import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { MusicGrid } from 'music-grid';
import { computedHere, counted, foundEarlier } from './account.js';
import { readChoice, writeChoice, type Choice } from './address.js';
import { boardView } from './board-view.js';
import { renderKeepingFocus } from './focus.js';
import { Games, isPlayable } from './games.js';
import { literatureOn } from './literature.js';
import { Spotlight } from './spotlight.js';
import { STORED_SIZE, type StoredBoard } from './stored-board.js';
import type { Survey } from './survey.js';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Numbers start at 0, as in the stored board's file. */
function glyphsFor(count: number): string[] {
  return Array.from({ length: count }, (_, symbol) =>
    count > ALPHABET.length ? String(symbol) : ALPHABET[symbol],
  );
}

/** The chosen size: its board, how this browser came by it, and what the literature says. */
export class SizeDetail {
  stored: StoredBoard = { status: 'loading' };
  #choice = readChoice();
  readonly #survey: Survey;
  readonly #place: HTMLElement;
  readonly #light = new Spotlight('symbol', () => this.update());
  readonly #games = new Games(() => this.update());

  constructor(survey: Survey, place: HTMLElement) {
    this.#survey = survey;
    this.#place = place;
  }

  get size(): number {
    return this.#choice.size;
  }

  /** The board that this browser filled, if it is small enough to play. */
  get #playableGrid(): number[][] | undefined {
    return isPlayable(this.size) ? this.#survey.findings.get(this.size)?.result.grid : undefined;
  }

  choose(choice: Choice): void {
    this.#choice = choice;
    writeChoice(choice);
    this.#light.reset();
    this.update();
  }

  /** The heading and the first answer. */
  scrollToAnswer(): void {
    for (const part of ['dl > div', 'h3'])
      this.#place.querySelector(part)?.scrollIntoView({ block: 'nearest' });
  }

  update(): void {
    const { size, isPlaying } = this.#choice;
    const gameGrid = isPlaying ? this.#playableGrid : undefined;
    if (gameGrid) void this.#games.prepare(gameGrid, glyphsFor(size));
    renderKeepingFocus(
      html`<div class="columns detail">
        <div>
          <h3 id="size-heading" tabindex="-1">${size} × ${size}</h3>
          ${this.#answers()}
          <div class="actions">${this.#action()}</div>
        </div>
        <div class="picture">${gameGrid ? this.#games.view(glyphsFor(size)) : this.#picture()}</div>
      </div>`,
      this.#place,
      '#computed',
    );
  }

  #answers(): TemplateResult {
    const { size } = this;
    const earlier = html`<div class="earlier">
      <dt>Found earlier, checked here</dt>
      <dd id="earlier">${foundEarlier(this.stored)}</dd>
    </div>`;
    return html`<dl>
      ${size === STORED_SIZE ? earlier : nothing}
      <div class="computed">
        <dt>Computed here</dt>
        <dd id="computed" tabindex="-1">${computedHere(size, this.#survey)}</dd>
      </div>
      <div class="published">
        <dt>The literature says</dt>
        <dd id="published">${literatureOn(size)}</dd>
      </div>
    </dl>`;
  }

  #picture(): TemplateResult {
    const { size, stored } = this;
    const finding = this.#survey.findings.get(size);
    const computed = finding?.result.grid ?? finding?.most?.grid;
    const earlier =
      !computed && size === STORED_SIZE && stored.status === 'checked' ? stored.grid : undefined;
    const grid = computed ?? earlier;
    const glyphs = glyphsFor(grid ? (finding?.most?.count ?? size) : 0);
    const board = (): TemplateResult =>
      boardView({
        grid: grid ?? Array.from({ length: size }, () => Array<number>(size).fill(-1)),
        glyphs,
        label: `A board of size ${size} with ${glyphs.length ? counted(glyphs.length, 'symbol') : 'no symbols'}`,
        isLit: this.#light.isLit,
        light: this.#light,
      });
    return html`${earlier ? html`<p class="note source">The board that was found earlier</p>` : nothing}
      ${guard([size, grid, this.#light.symbol], board)}
      ${grid && glyphs.length > 1 ? this.#keys(grid, glyphs) : nothing}`;
  }

  #keys(grid: number[][], glyphs: string[]): TemplateResult {
    const { symbol } = this.#light;
    const caption =
      symbol === undefined
        ? 'Pick a symbol to see its queens.'
        : `From the top row down, ${glyphs[symbol]} stands in columns ${grid.map((row) => row.indexOf(symbol) + 1).join(', ')}, counted from the left.`;
    return html`${this.#light.keys(glyphs)}<p class="note caption" aria-live="polite">${caption}</p>`;
  }

  #action(): TemplateResult | typeof nothing {
    const { size, isPlaying } = this.#choice;
    const survey = this.#survey;
    const grid = this.#playableGrid;
    if (grid) {
      return html`<button id="play" class="primary" type="button" @click=${() => this.#togglePlay(grid)}>
        ${isPlaying ? 'Back to the full board' : 'Play this board'}
      </button>`;
    }
    const status = survey.findings.get(size)?.result.status ?? 'unknown';
    if (status !== 'unknown' || size === survey.passSize) return nothing;
    const isRunning = size === survey.requestedSize;
    const toggleSearch = (): void => (isRunning ? survey.stopRequested() : survey.request(size));
    return html`<button id="search" class="primary" type="button" @click=${toggleSearch}>
      ${isRunning ? 'Stop' : `Search ${size} × ${size}`}
    </button>`;
  }

  async #togglePlay(grid: number[][]): Promise<void> {
    const choice = { size: this.size, isPlaying: !this.#choice.isPlaying };
    this.choose(choice);
    if (!choice.isPlaying) return;
    await this.#games.prepare(grid, glyphsFor(choice.size));
    const game = this.#place.querySelector<MusicGrid>('#game');
    await game?.updateComplete;
    if (choice !== this.#choice) return;
    game?.scrollIntoView({ block: 'nearest' });
    game?.focus();
  }
}
