// What the reader of word lists was unsure of, what it left out, and the role of each line. Its styles are in list-report.css.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Question, WordList } from '../word-list/word-list.js';

interface ListReport {
  readonly list: Pick<WordList, 'entries' | 'rows' | 'questions'>;
  readonly onAnswer: (questionId: string, value: string) => void;
}

/** `name` is that of its radio buttons. A click on the guess answers too, which `change` would not report. */
function renderQuestion(
  { id, text, choices, chosen }: Question,
  name: string,
  onAnswer: ListReport['onAnswer'],
): TemplateResult {
  return html`<legend dir="auto">${text}</legend>
    ${choices.map(
      ({ value, label }) =>
        html`<label>
          <input type="radio" name=${name} value=${value} .checked=${live(value === chosen)} @click=${() => onAnswer(id, value)} /><bdi>${label}</bdi>
        </label>`,
    )}`;
}

function renderNotUsed({ entries, rows }: ListReport['list']): unknown {
  const lines = rows
    .filter(({ chosen }) => chosen === 'nothing')
    .map(({ text }) => html`<li><bdi>${text}</bdi></li>`);
  const cells = entries
    .filter(({ unused }) => unused.length > 0)
    .map(({ word, unused }) => html`<li><bdi>${unused.join(', ')}</bdi> (beside <bdi>${word}</bdi>)</li>`);
  if (lines.length + cells.length === 0) return nothing;
  return html`<div id="not-used" class="note" role="group" aria-labelledby="not-used-title" tabindex="0">
    <b id="not-used-title">Not used:</b>
    <ul>${lines}${cells}</ul>
  </div>`;
}

function renderRows({ list: { rows }, onAnswer }: ListReport): unknown {
  if (rows.length < 2) return nothing;
  return html`<details id="rows">
    <summary>Say what each line is</summary>
    <div>${rows.map((row, index) => html`<fieldset>${renderQuestion(row, `row-${index}`, onAnswer)}</fieldset>`)}</div>
  </details>`;
}

export function renderQuestions({ list, onAnswer }: ListReport): TemplateResult[] {
  return list.questions.map(
    (question, index) =>
      html`<fieldset class="question">${renderQuestion(question, `question-${index}`, onAnswer)}</fieldset>`,
  );
}

export function renderListReport(report: ListReport): TemplateResult {
  return html`${renderNotUsed(report.list)} ${renderRows(report)}`;
}
