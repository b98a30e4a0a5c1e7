// What the reader of word lists was unsure of, and what it left out. Its styles are in list-report.css.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Question, WordList } from '../word-list/word-list.js';

interface ListReport {
  readonly list: Pick<WordList, 'entries' | 'passedOver' | 'questions'>;
  readonly onAnswer: (questionId: string, value: string) => void;
}

function renderQuestion(
  { id, text, choices, chosen }: Question,
  onAnswer: ListReport['onAnswer'],
): TemplateResult {
  return html`<fieldset class="question">
    <legend>${text}</legend>
    ${choices.map(
      ({ value, label }) =>
        html`<label>
          <input
            type="radio"
            name="question-${id}"
            value=${value}
            .checked=${live(value === chosen)}
            @change=${() => onAnswer(id, value)}
          /><bdi>${label}</bdi>
        </label>`,
    )}
  </fieldset>`;
}

function renderNotUsed({ entries, passedOver }: ListReport['list']): unknown {
  const lines = passedOver.map((line) => html`<li><bdi>${line}</bdi></li>`);
  const cells = entries
    .filter(({ unused }) => unused.length > 0)
    .map(({ word, unused }) => html`<li><bdi>${unused.join(', ')}</bdi> (beside <bdi>${word}</bdi>)</li>`);
  if (lines.length + cells.length === 0) return nothing;
  return html`<div id="not-used" class="note" role="group" aria-labelledby="not-used-title" tabindex="0">
    <b id="not-used-title">Not used:</b>
    <ul>${lines}${cells}</ul>
  </div>`;
}

export function renderListReport({ list, onAnswer }: ListReport): TemplateResult {
  return html`${list.questions.map((question) => renderQuestion(question, onAnswer))} ${renderNotUsed(list)}`;
}
