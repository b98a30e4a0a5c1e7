// The second question: the strip of sizes, which fills in as the answers arrive.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { byId } from '../shared/page.js';
import { renderKeepingFocus } from './focus.js';
import { SizeDetail } from './size-detail.js';
import { loadStoredBoard, STORED_SIZE } from './stored-board.js';
import { SIZES, SizeSearches } from './size-searches.js';

const STATES = {
  filled: { mark: '✓', words: 'filled' },
  impossible: { mark: '✗', words: 'impossible' },
  unknown: { mark: '?', words: 'not settled here' },
  running: { mark: '…', words: 'searching' },
};
const FOUND_EARLIER = { mark: '★', words: 'found earlier, checked here' };

function summarise({ isBusy, failure, waiting, answers }: SizeSearches): { kind: string; text: string } {
  if (failure) return { kind: 'failure', text: failure };
  if (waiting.length) return { kind: 'note', text: isBusy ? 'Searching…' : 'Stopped.' };
  const impossible = SIZES.filter((size) => answers.get(size)?.result.status === 'impossible');
  const filled = SIZES.filter((size) => answers.get(size)?.result.status === 'filled');
  const list = new Intl.ListFormat('en-GB').format(impossible.map(String));
  return {
    kind: 'answer',
    text: `Sizes ${list} are impossible. ${filled.length} other sizes are filled here.`,
  };
}

export async function showSizes(): Promise<void> {
  const searches = new SizeSearches(draw);
  const detail = new SizeDetail(searches, byId('size-detail'));

  function choose(size: number): void {
    detail.choose({ size, isPlaying: false });
    draw();
  }

  function handleTileChange(size: number, input: HTMLElement): void {
    choose(size);
    detail.scrollToAnswer();
    // Where the screen cannot hold both, someone who moves by the arrow keys must still see their tile.
    if (input.matches(':focus-visible')) input.scrollIntoView({ block: 'nearest' });
  }

  function renderTile(size: number): TemplateResult {
    const state = searches.isSearching(size)
      ? 'running'
      : (searches.answers.get(size)?.result.status ?? 'unknown');
    const isEarlier = state === 'unknown' && size === STORED_SIZE && detail.stored.status === 'checked';
    const { mark, words } = isEarlier ? FOUND_EARLIER : STATES[state];
    return html`<label class="${state} ${isEarlier ? 'earlier' : ''}" data-size=${size}>
      <input
        type="radio"
        name="size"
        autocomplete="off"
        aria-label="${size}: ${words}"
        .checked=${live(size === detail.size)}
        @change=${(event: Event) => handleTileChange(size, event.target as HTMLElement)}
      />
      <b>${size}</b><span aria-hidden="true">${mark}</span>
    </label>`;
  }

  function draw(): void {
    const { isBusy, waiting, answers } = searches;
    const { kind, text } = summarise(searches);
    const toggleSweep = (): unknown => (isBusy ? searches.stopAll() : searches.runSweep());
    renderKeepingFocus(
      html`<div class="survey">
          <p id="summary" class=${kind} role="status" tabindex="-1">${text}</p>
          <progress aria-label="Sizes tried" max=${answers.size + waiting.length} value=${answers.size} ?hidden=${!waiting.length}></progress>
          <button id="stop" type="button" ?hidden=${!isBusy && !waiting.length} @click=${toggleSweep}>
            ${isBusy ? 'Stop' : 'Carry on'}
          </button>
        </div>
        <fieldset class="strip">
          <legend>Pick a size. ✓&nbsp;filled here, ✗&nbsp;proved impossible here, ★&nbsp;found earlier, ?&nbsp;not settled here.</legend>
          ${SIZES.map(renderTile)}
        </fieldset>`,
      byId('strip'),
      '#summary',
    );
    detail.update();
  }

  byId('show-27').addEventListener('click', (event) => {
    event.preventDefault();
    choose(STORED_SIZE);
    byId('size-heading').focus();
    byId('size-detail').scrollIntoView({ block: 'nearest' });
  });
  void searches.runSweep();
  detail.stored = await loadStoredBoard();
  draw();
}
