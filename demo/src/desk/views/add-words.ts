// The box into which words are pasted, with what the desk understood of them.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { renderListReport, renderQuestions } from '../../shared/list-report.js';
import { count, dateWithYear, longDate } from '../plan/dates.js';
import { firstFreeDay } from '../plan/plan.js';
import {
  cluesToChange,
  readWaitingWords,
  wordsToAdd,
  type WaitingList,
  type WaitingWord,
} from '../plan/waiting-words.js';
import { looksLikeSnippet } from '../pasted-html.js';
import { isTicked, renderFileButton, valueOf } from './fields.js';
import type { View } from './view.js';

const EXAMPLE =
  'Harbour: Where the boats sleep\nAnchor: It holds the ship\n14 Feb Serenade: Sung beneath a window';

export function renderAddWords(view: View): TemplateResult {
  const { plan, answers, intents } = view;
  const handleInput = (event: Event): void =>
    void intents.change(
      'Type in the box of words',
      (before) => ({ ...before, waitingWords: valueOf(event) }),
      true,
    );
  // Reading a long list is slow, so it is not read again each time a board has been dealt.
  const inputs = [
    plan.waitingWords,
    answers,
    plan.settings,
    plan.days.size,
    plan.published,
    plan.unlocked,
    view.lastChange,
  ];
  return html`<div>
    <label class="field">Your words, one a line, each with its clue
      <textarea id="words" rows="5" wrap="off" dir="auto" spellcheck="false" aria-describedby="words-help"
        placeholder=${EXAMPLE} .value=${live(plan.waitingWords)} @input=${handleInput}></textarea>
    </label>
    <p id="words-help" class="note">
      Type them, or paste them from a document or a spreadsheet. A word with a date gets that day, and the others take
      the free days in turn.
    </p>
    ${guard(inputs, () => (looksLikeSnippet(plan.waitingWords) ? renderMisplacedSnippet(view) : renderReading(view)))}
  </div>`;
}

function renderMisplacedSnippet({ plan, intents }: View): TemplateResult {
  return html`<p class="banner">
    This is a published daily, not a list of words.
    <button type="button" @click=${() => intents.openDaily(plan.waitingWords)}>Open it</button>
  </p>`;
}

function renderReading(view: View): TemplateResult {
  const { plan, answers, now, intents } = view;
  const list = readWaitingWords(plan, answers, now);
  const good = wordsToAdd(list.words);
  const clues = cluesToChange(list.words, answers);
  const isAsking = list.questions.some(({ chosen }) => chosen === undefined);
  const onAnswer = (id: string, value: string): void =>
    intents.show({ answers: { ...answers, answers: { ...answers.answers, [id]: value } } });
  const report = { list: { ...list, entries: list.words }, onAnswer };
  return html`
    ${list.problem ? html`<p class="problem" role="alert">${list.problem}</p>` : nothing}
    ${renderRepeatChoice(list, view)} ${renderClueChoice(list, view)}
    ${renderQuestions(report)} ${renderListReport(report)}
    <div class="actions">
      <button id="add-words" type="button" class="primary" ?disabled=${good.length + clues.length === 0 || isAsking} @click=${intents.addWaitingWords}>
        ${describeAdding(good.length, clues.length)}
      </button>
      ${renderFileButton('word-file', 'Open a CSV file', '.csv,.tsv,.txt', intents.openWordFile)}
    </div>
    ${good.some(({ day }) => day === undefined) ? html`<p class="note">The first free day is ${longDate(firstFreeDay(plan, now))}.</p>` : nothing}
    ${renderUnderstood(list.words)}
  `;
}

function describeAdding(words: number, clues: number): string {
  if (words === 0) return clues > 0 ? `Change ${count(clues, 'clue')}` : 'Add the words';
  return `Add ${count(words, 'word')}${clues > 0 ? `, and change ${count(clues, 'clue')}` : ''}`;
}

function renderRepeatChoice(
  { words }: WaitingList,
  { answers, intents }: View,
): TemplateResult | typeof nothing {
  const { length } = words.filter(({ isRepeat }) => isRepeat);
  if (length === 0) return nothing;
  const handleChange = (event: Event): void =>
    intents.show({ answers: { ...answers, skipsRepeats: isTicked(event) } });
  return html`<label class="tick remark">
    <input id="skip-repeats" type="checkbox" .checked=${live(Boolean(answers.skipsRepeats))} @change=${handleChange} />
    Leave out the ${count(length, 'word')} that the plan has already
  </label>`;
}

function renderClueChoice(
  { words }: WaitingList,
  { answers, intents }: View,
): TemplateResult | typeof nothing {
  const { length } = words.filter(({ otherClueOn }) => otherClueOn !== undefined);
  if (length === 0) return nothing;
  const handleChange = (event: Event): void =>
    intents.show({ answers: { ...answers, keepsClues: !isTicked(event) } });
  return html`<label class="tick remark">
    <input id="take-clues" type="checkbox" .checked=${live(!answers.keepsClues)} @change=${handleChange} />
    Take this list’s clue for the ${count(length, 'word')} whose clue in the plan is different
  </label>`;
}

/** The lines that need the editor's eye come first. */
function renderUnderstood(words: readonly WaitingWord[]): TemplateResult | typeof nothing {
  if (words.length === 0) return nothing;
  const urgency = ({ problem, remark }: WaitingWord): number => (problem ? 2 : remark ? 1 : 0);
  const rows = [...words].sort((first, second) => urgency(second) - urgency(first));
  return html`<div id="understood" class="scrolls" role="region" aria-label="What the desk understood" tabindex="0">
    <table>
      <thead><tr><th scope="col">Line</th><th scope="col">Word</th><th scope="col">Clue</th><th scope="col">Day</th></tr></thead>
      <tbody>${rows.map(renderRow)}</tbody>
    </table>
  </div>`;
}

function renderRow({ line, word, clue, day, problem, remark, isPlanned }: WaitingWord): TemplateResult {
  return html`<tr>
    <td>${line}</td>
    <th scope="row" dir="auto">${word}</th>
    <td dir="auto">${clue}</td>
    <td>${isPlanned ? 'Planned' : day === undefined ? '' : dateWithYear(day)}</td>
  </tr>
  ${problem || remark ? html`<tr><td></td><td colspan="3" class=${problem ? 'problem' : 'remark'}>${problem ?? remark}</td></tr>` : nothing}`;
}
