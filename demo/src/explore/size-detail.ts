import { html, nothing, render, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { boardView } from './board-view.js';
import { Crew } from './crew.js';
import { literatureOn } from './literature.js';
import { Spotlight } from './spotlight.js';
import type { Finding, Survey } from './survey.js';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const PLAYABLE = { from: 5, to: 13 };

/** Empty while the puzzle is being made. */
interface Game {
  givens?: string;
  failure?: string;
}

function glyphsFor(count: number): string[] {
  return Array.from({ length: count }, (_, symbol) =>
    count > ALPHABET.length ? String(symbol + 1) : ALPHABET[symbol],
  );
}

function account(size: number, { result, milliseconds, most }: Finding): string {
  const time =
    milliseconds < 1000 ? `${Math.ceil(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
  if (result.status === 'unknown')
    return `A search of ${time} found nothing. It tried only symmetric boards, so that proves nothing.`;
  if (result.status === 'impossible') {
    const fits = most?.count
      ? `At most ${most.count} sets fit, as in the picture.`
      : 'There is not even one.';
    return `Impossible. In ${time} your browser listed every set of ${size} queens and ruled out every way to tile the board with them. ${fits}`;
  }
  if (result.method === 'formula')
    return 'Filled by a formula: each row is the one above, moved two cells to the right.';
  if (result.method === 'product')
    return `Filled in ${time}: a smaller board was found by search, and each of its cells blown up into a block.`;
  return `Filled in ${time} by a search that lays each set of queens together with its mirror images or turns. ${size % 2 ? 'Give the board a half-turn and the pattern is the same.' : 'Light up a symbol and look for its mirror twin.'}`;
}

/** The chosen size: its board, how this browser came by it, and what the literature says. */
export class SizeDetail {
  size: number;
  readonly #survey: Survey;
  readonly #place: HTMLElement;
  readonly #light = new Spotlight('symbol', () => this.draw());
  readonly #crew = new Crew();
  #game?: Game;

  constructor(size: number, survey: Survey, place: HTMLElement) {
    this.size = size;
    this.#survey = survey;
    this.#place = place;
  }

  choose(size: number): void {
    this.size = size;
    this.#game = undefined;
    this.#light.reset();
  }

  draw(): void {
    const { size } = this;
    const finding = this.#survey.findings.get(size);
    const grid = finding?.result.grid ?? finding?.most?.grid;
    const glyphs = glyphsFor(finding?.most?.count ?? size);
    render(
      html`<div class="columns detail">
        <div>
          ${this.#game ? this.#gameView(glyphs) : guard([size, grid, this.#light.symbol], () => this.#picture(grid, glyphs))}
          ${grid && glyphs.length && !this.#game ? this.#keys(grid, glyphs) : nothing}
        </div>
        <div>
          <h3>${size} × ${size}</h3>
          <dl>
            <div class="computed">
              <dt>Computed here</dt>
              <dd id="computed">${this.#progress() ?? (finding ? account(size, finding) : 'Nothing yet. A search runs until it finds a board or you stop it, and finding none proves nothing.')}</dd>
            </div>
            <div class="published">
              <dt>The literature says</dt>
              <dd id="published">${literatureOn(size)}</dd>
            </div>
          </dl>
          <div class="actions">${this.#action(finding)}</div>
        </div>
      </div>`,
      this.#place,
    );
  }

  #picture(grid: number[][] | undefined, glyphs: string[]): TemplateResult {
    const { size } = this;
    return boardView({
      grid: grid ?? Array.from({ length: size }, () => Array<number>(size).fill(-1)),
      glyphs,
      label: `A board of size ${size} with ${grid ? glyphs.length : 'no'} symbols`,
      isLit: this.#light.isLit,
      onHover: this.#light.onHover,
    });
  }

  #keys(grid: number[][], glyphs: string[]): TemplateResult {
    const { symbol } = this.#light;
    const caption =
      symbol === undefined
        ? 'Point at a symbol to see its queens.'
        : `From the top, ${glyphs[symbol]} stands in columns ${grid.map((row) => row.indexOf(symbol) + 1).join(', ')}.`;
    return html`${this.#light.keys(glyphs)}<p class="note caption" aria-live="polite">${caption}</p>`;
  }

  #progress(): TemplateResult | undefined {
    if (this.#survey.running?.size !== this.size) return undefined;
    const { nodes, placed, workerCount } = this.#survey.running;
    return html`Searching on ${workerCount} ${workerCount > 1 ? 'cores' : 'core'}: ${nodes.toLocaleString('en')} steps, and at best
      ${placed} of ${this.size} symbols placed. <progress aria-label="Searching"></progress>`;
  }

  #action(finding?: Finding): unknown {
    const { size } = this;
    const survey = this.#survey;
    if (!finding || finding.result.status === 'unknown') {
      const isRunning = survey.running?.size === size;
      return html`<button id="search" class="primary" type="button" @click=${() => (isRunning ? survey.stop() : survey.search(size))}>
        ${isRunning ? 'Stop' : `Search ${size} × ${size}`}
      </button>`;
    }
    const { grid } = finding.result;
    if (!grid || size < PLAYABLE.from || size > PLAYABLE.to) return nothing;
    return html`<button id="play" class="primary" type="button" @click=${() => this.#togglePlay(grid)}>
      ${this.#game ? 'Back to the full board' : 'Play this board'}
    </button>`;
  }

  async #togglePlay(grid: number[][]): Promise<void> {
    const game: Game | undefined = this.#game ? undefined : {};
    this.#game = game;
    this.draw();
    if (!game) return;
    try {
      game.givens = await this.#crew.run({ kind: 'puzzle', grid, symbols: glyphsFor(this.size).join('') });
    } catch (error) {
      game.failure = (error as Error).message;
    }
    this.draw();
    if (game === this.#game) this.#place.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }

  #gameView(glyphs: string[]): TemplateResult {
    const { givens, failure } = this.#game ?? {};
    if (!givens) return html`<p class="board pending" role="status">${failure ?? 'Taking letters away…'}</p>`;
    return html`<music-grid id="game" aria-label="The board as a puzzle" symbols=${glyphs.join('')} givens=${givens} hint-level="count"></music-grid>`;
  }
}
