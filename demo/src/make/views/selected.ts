// The selected word: its puzzle to try, or its board to set by hand.
import { html, nothing, type TemplateResult } from 'lit';

import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { MusicGrid } from 'music-grid';
import { formatPuzzle, formatRings, type Puzzle } from 'music-grid/engine';

import { caseClass } from 'music-grid/authoring/boards';
import { isSolvable } from '../by-hand.js';
import { withByHand } from '../draft.js';
import type { Maker } from '../maker.js';
import type { Item } from '../plan.js';
import { wordKey } from '../word-list.js';
import { renderEditor } from './editor.js';

function renderPreview(maker: Maker, puzzle: Puzzle, clue: string): unknown {
  const givens = formatPuzzle(puzzle);
  const notePosition = ({ target }: Event): void =>
    maker.show({ played: { givens, value: (target as MusicGrid).value } });
  return keyed(
    givens,
    html`<music-grid
      id="preview"
      class=${caseClass(puzzle, maker.draft.smallLetters)}
      aria-label="Your puzzle"
      controls="pad step undo reset"
      persist="maker"
      symbols=${puzzle.symbols.join('')}
      givens=${givens}
      rings=${formatRings(puzzle) ?? nothing}
      clue=${clue || nothing}
      @change=${notePosition}
      @restored=${notePosition}
    ></music-grid>`,
  );
}

function renderModes(maker: Maker, { word, outcome }: Item): TemplateResult {
  const { draft } = maker;
  const key = wordKey(word);
  const isByHand = draft.byHand.includes(key);
  const mode = (id: string, label: string, value: boolean): TemplateResult =>
    html`<label class="tick">
      <input
        id=${id}
        type="radio"
        name="mode"
        .checked=${live(isByHand === value)}
        @change=${() => maker.change(withByHand(draft, word, value))}
      />${label}
    </label>`;
  const dealAnother = (): void =>
    maker.change({ deals: { ...draft.deals, [key]: (draft.deals[key] ?? 0) + 1 } });
  return html`<div class="actions modes">
    <div role="radiogroup" aria-label="Who sets the puzzle">
      ${mode('by-machine', 'Made for me', false)} ${mode('by-hand', 'By hand', true)}
    </div>
    <button id="another" type="button" ?hidden=${isByHand || outcome?.puzzles.length === 0} @click=${dealAnother}>
      Another puzzle
    </button>
  </div>`;
}

export function renderSelected(maker: Maker): TemplateResult {
  const { selected: item, handBoard, draft, passing } = maker;
  if (!item) return html`<div id="selected"></div>`;
  const { word, clue, order, outcome } = item;
  const made = outcome?.puzzles[0];
  const isProblem = outcome && !made && !isSolvable(outcome.hand?.finding);
  const verdict = passing.notice ?? outcome?.verdict ?? (handBoard ? 'Checking…' : 'Making a puzzle…');
  return html`<div id="selected">
    <h2 dir="auto">${word}</h2>
    ${order && !draft.openedLink ? renderModes(maker, item) : nothing}
    <p id="verdict" class="${isProblem ? 'problem' : ''} ${handBoard ? 'pinned' : ''}" role="status">${verdict}</p>
    ${handBoard ? renderEditor(maker, handBoard, outcome) : made && renderPreview(maker, made.puzzle, clue)}
  </div>`;
}
