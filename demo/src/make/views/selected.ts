// The selected word: its puzzle to try, or its board to set by hand.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { MusicGrid } from 'music-grid';
import { formatPuzzle, formatRings, type Puzzle } from 'music-grid/engine';
import { smallLettersClass } from '../../shared/puzzle-facts.js';
import { isSolvable } from '../by-hand.js';
import { isByHand, linkSettingsOf, withAnotherPuzzle, withByHand, type Draft } from '../draft.js';
import type { MakerActions, MakerState } from '../maker.js';
import type { ListedWord } from '../contents.js';
import { renderEditor } from './editor.js';

function renderPreview(draft: Draft, actions: MakerActions, puzzle: Puzzle, clue: string): unknown {
  const givens = formatPuzzle(puzzle);
  const handleBoardChange = ({ target }: Event): void =>
    actions.changeScreen({ played: { givens, value: (target as MusicGrid).value } });
  return keyed(
    givens,
    html`<music-grid
      id="preview"
      class=${smallLettersClass(puzzle, linkSettingsOf(draft).smallLetters)}
      aria-label="Your puzzle"
      controls="pad step undo reset"
      persist="maker"
      symbols=${puzzle.symbols.join('')}
      givens=${givens}
      rings=${formatRings(puzzle) ?? nothing}
      clue=${clue || nothing}
      @change=${handleBoardChange}
      @restored=${handleBoardChange}
    ></music-grid>`,
  );
}

function renderModes(draft: Draft, actions: MakerActions, { word, outcome }: ListedWord): TemplateResult {
  const byHand = isByHand(draft, word);
  const renderMode = (id: string, label: string, value: boolean): TemplateResult =>
    html`<label class="tick">
      <input
        id=${id}
        type="radio"
        name="mode"
        .checked=${live(byHand === value)}
        @change=${() => actions.changeDraft(withByHand(draft, word, value))}
      />${label}
    </label>`;
  return html`<div class="actions modes">
    <div role="radiogroup" aria-label="Who sets the puzzle">
      ${renderMode('by-machine', 'Made for me', false)} ${renderMode('by-hand', 'By hand', true)}
    </div>
    <button
      id="another"
      type="button"
      ?hidden=${byHand || outcome?.puzzles.length === 0}
      @click=${() => actions.changeDraft(withAnotherPuzzle(draft, word))}
    >
      Another puzzle
    </button>
  </div>`;
}

export function renderSelected(state: MakerState, actions: MakerActions): TemplateResult {
  const { selected, handBoard, draft, screen } = state;
  if (!selected) return html`<div id="selected"></div>`;
  const { word, clue, request, outcome } = selected;
  const puzzle = outcome?.puzzles[0]?.puzzle;
  const isProblem = outcome !== undefined && !puzzle && !isSolvable(outcome.hand?.status);
  const verdict = screen.notice ?? outcome?.verdict ?? (handBoard ? 'Checking…' : 'Making a puzzle…');
  const board = handBoard
    ? renderEditor({ board: handBoard, cursor: screen.cursor, outcome }, actions)
    : puzzle && renderPreview(draft, actions, puzzle, clue);
  return html`<div id="selected">
    <h2 dir="auto">${word}</h2>
    ${request && !draft.openedLink ? renderModes(draft, actions, selected) : nothing}
    <p id="verdict" class=${classMap({ problem: isProblem, pinned: handBoard !== undefined })} role="status">
      <span>${verdict} <span class="problem">${outcome?.warning}</span></span>
    </p>
    ${board}
  </div>`;
}
