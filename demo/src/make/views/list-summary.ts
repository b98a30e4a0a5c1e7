// The list as the maker understood it. Each word's row selects that word.
import { html, nothing, type TemplateResult } from 'lit';
import { GRADE_NAMES } from '../../formats/link/puzzle-set.js';
import { renderListReport } from '../../shared/list-report.js';
import type { Draft } from '../draft.js';
import type { MakerActions, MakerState } from '../maker.js';
import type { Contents, ListedWord } from '../contents.js';
import { plural } from './fields.js';

/** The summary explains up to this many words that are left out. Beyond that, it only counts them. */
const MAX_EXPLAINED = 3;

function renderLeftOut(words: readonly ListedWord[]): unknown {
  const leftOut = words.filter(({ outcome }) => outcome?.puzzles.length === 0);
  if (leftOut.length > MAX_EXPLAINED) {
    return html`<span class="problem">${leftOut.length} words are left out. The list below says why.</span>`;
  }
  return leftOut.map(
    ({ word, outcome }) =>
      html`<span class="problem">“<bdi>${word}</bdi>” is left out. ${outcome?.verdict}</span>`,
  );
}

function renderWarnings(words: readonly ListedWord[]): unknown {
  return words
    .filter(({ outcome }) => outcome?.warning)
    .map(
      ({ word, outcome }) =>
        html`<span class="problem">Check “<bdi>${word}</bdi>”. ${outcome?.warning}</span>`,
    );
}

function renderStatus({ words, list }: Contents, { answers }: Draft): unknown {
  if (list?.problem) return html`<span class="problem">${list.problem}</span>`;
  if (words.length === 0) return 'Type a word, or paste a list.';
  if (words.some(({ outcome }) => !outcome)) return 'Making puzzles…';
  const count = words.flatMap(({ outcome }) => outcome?.puzzles ?? []).length;
  // A lone word's troubles are told beside its board.
  const troubles = words.length > 1 ? [renderLeftOut(words), renderWarnings(words)] : nothing;
  const unanswered = list?.questions.filter(({ id }) => !(id in answers)).length;
  const asking = unanswered
    ? html`<span class="problem">Check ${plural(unanswered, 'guess', 'guesses')} about your list, above.</span>`
    : nothing;
  return html`${plural(count, 'puzzle')} ready. ${asking} ${troubles}`;
}

function renderRow(
  { word, clue, outcome }: ListedWord,
  isSelected: boolean,
  onSelect: () => void,
): TemplateResult {
  const first = outcome?.puzzles[0];
  const problem = first ? outcome.warning : outcome?.verdict;
  return html`<li>
    <button type="button" aria-current=${isSelected ? 'true' : 'false'} @click=${onSelect}>
      <bdi class="word">${word}</bdi>
      <span class="clue" dir="auto">${clue}</span>
      ${first ? html`<span class="note">${GRADE_NAMES[first.grade]}${outcome.hand ? ', by hand' : ''}</span>` : nothing}
      ${problem ? html`<span class="problem">${problem}</span>` : nothing}
    </button>
  </li>`;
}

export function renderListSummary(
  { draft, contents, selected }: MakerState,
  actions: MakerActions,
): TemplateResult {
  const { title, words, list } = contents;
  const isList = words.length > 1 || title !== '';
  const rows = words.map((word, index) =>
    renderRow(word, word === selected, () => actions.changeDraft({ selected: index })),
  );

  return html`<div id="understood" tabindex="-1">
    <p id="summary" role="status">${renderStatus(contents, draft)}</p>
    ${title ? html`<h2 id="title" dir="auto">${title}</h2>` : nothing}
    ${isList ? html`<ul id="entries">${rows}</ul>` : nothing}
    ${list ? renderListReport({ list, onAnswer: (id, value) => actions.answer(id, value) }) : nothing}
  </div>`;
}
