// The list as the maker read it. Each word's row selects it.
import { html, nothing, type TemplateResult } from 'lit';
import { GRADE_NAMES } from 'music-grid/authoring/links/puzzle-set';
import type { Maker } from '../maker.js';
import type { Item, Plan } from '../plan.js';
import { plural, renderCheckbox } from './fields.js';

/** Beyond this many, the words that are left out are counted here, and explained in their rows alone. */
const PROBLEMS_SPELLED_OUT = 3;

function summarise({ entries, problem }: Plan): unknown {
  if (problem) return html`<span class="problem">${problem}</span>`;
  if (entries.length === 0) return 'Type a word, or paste a list.';
  if (entries.some(({ outcome }) => !outcome)) return 'Making puzzles…';
  const count = entries.flatMap(({ outcome }) => outcome?.puzzles ?? []).length;
  const leftOut = entries.length > 1 ? entries.filter(({ outcome }) => outcome?.puzzles.length === 0) : [];
  const reasons =
    leftOut.length > PROBLEMS_SPELLED_OUT
      ? html`<span class="problem">${leftOut.length} words are left out. The list below says why.</span>`
      : leftOut.map(
          ({ word, outcome }) =>
            html`<span class="problem">“<bdi>${word}</bdi>” is left out. ${outcome?.verdict}</span>`,
        );
  return html`${plural(count, 'puzzle')} ready. ${reasons}`;
}

function renderRow(maker: Maker, item: Item, index: number): TemplateResult {
  const { word, clue, outcome } = item;
  const made = outcome?.puzzles[0];
  return html`<li>
    <button
      type="button"
      aria-current=${item === maker.selected ? 'true' : 'false'}
      @click=${() => maker.change({ selected: index })}
    >
      <bdi class="word">${word}</bdi>
      <span class="clue" dir="auto">${clue}</span>
      ${made ? html`<span class="note">${GRADE_NAMES[made.grade]}${outcome.hand ? ', by hand' : ''}</span>` : nothing}
      ${outcome && !made ? html`<span class="problem">${outcome.verdict}</span>` : nothing}
    </button>
  </li>`;
}

export function renderUnderstood(maker: Maker): TemplateResult {
  const { draft, plan } = maker;
  const isList = plan.entries.length > 1 || plan.title !== '';
  const titleChoice = renderCheckbox({
    id: 'has-title',
    label: 'The first line is a title',
    value: plan.title !== '',
    onChange: (startsWithTitle) => maker.change({ startsWithTitle }),
  });
  return html`<div id="understood" tabindex="-1">
    <p id="summary" role="status">${summarise(plan)}</p>
    ${plan.title ? html`<h2 id="title" dir="auto">${plan.title}</h2>` : nothing}
    ${
      isList
        ? html`<ul id="entries">
          ${plan.entries.map((item, index) => renderRow(maker, item, index))}
        </ul>`
        : nothing
    }
    ${
      plan.passedOver.length
        ? html`<p id="passed-over" class="note">Not taken as words: ${plan.passedOver.join(' · ')}</p>`
        : nothing
    }
    ${isList && !draft.openedLink && draft.text.trim().includes('\n') ? titleChoice : nothing}
  </div>`;
}
