// The box for the list, and the settings of its puzzles.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { GRADE_NAMES, MAX_PUZZLES } from '../../formats/link/puzzle-set.js';
import { renderQuestions } from '../../shared/list-report.js';
import { COPIES, DIFFICULTIES, SIZES, withKind, withText, type Draft } from '../draft.js';
import type { MakerActions, MakerState } from '../maker.js';
import { LANGUAGE_NAMES, type Language } from '../words.js';
import { openAndShowLink } from './earlier-link.js';
import { renderSelect, type Choice } from './fields.js';

const KIND_CHOICES: Choice<Draft['kind']>[] = [
  { value: 'word', label: 'Hidden word' },
  { value: 'symbols', label: 'Plain board' },
];
const SIZE_CHOICES: Choice<number | null>[] = [
  { value: null, label: 'To suit the word' },
  ...SIZES.map((size) => ({ value: size, label: `${size} × ${size}` })),
];
const COPY_CHOICES = COPIES.map((value) => ({ value, label: `${value}` }));
const LANGUAGE_CHOICES = Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({
  value: value as Language,
  label,
}));
const KIND_NOTES = {
  word: 'Ringed cells spell the word. Starter is the grade for young children.',
  symbols: 'No rings, and the word is on show. It needs 5 to 13 letters, all different.',
};
const PUZZLE_LINK = /^\S*play(\.html)?#v[=\d%]/;

function renderSettings({ draft }: MakerState, actions: MakerActions): TemplateResult {
  const grades = DIFFICULTIES.filter((grade) => grade !== 'starter' || draft.kind === 'word');
  return html`<div class="settings">
    ${renderSelect({
      id: 'grade',
      label: 'Grade',
      value: draft.difficulty,
      choices: grades.map((value) => ({ value, label: GRADE_NAMES[value] })),
      onChange: (difficulty) => actions.changeDraft({ difficulty }),
    })}
    ${renderSelect({
      id: 'kind',
      label: 'Kind',
      value: draft.kind,
      choices: KIND_CHOICES,
      onChange: (kind) => actions.changeDraft(withKind(draft, kind)),
    })}
    ${renderSelect({
      id: 'size',
      label: 'Size',
      value: draft.size,
      choices: SIZE_CHOICES,
      onChange: (size) => actions.changeDraft({ size }),
    })}
    ${renderSelect({
      id: 'count',
      label: 'Puzzles per word',
      value: draft.copies,
      choices: COPY_CHOICES,
      onChange: (copies) => actions.changeDraft({ copies }),
    })}
    ${renderSelect({
      id: 'language',
      label: 'Language of the list',
      value: draft.language,
      choices: LANGUAGE_CHOICES,
      onChange: (language) => actions.changeDraft({ language }),
    })}
  </div>`;
}

export function renderWordsForm(state: MakerState, actions: MakerActions): TemplateResult {
  const { draft, contents } = state;
  const handleInput = ({ target }: Event): void =>
    actions.changeDraft(withText(draft, (target as HTMLTextAreaElement).value));
  // A link that is pasted here is opened, and does not replace the list.
  const handlePaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!PUZZLE_LINK.test(text.trim().replace(/\s*\n\s*/g, ''))) return;
    event.preventDefault();
    openAndShowLink(actions, text);
  };
  return html`
    <label class="field" for="words">Your words</label>
    <textarea
      id="words"
      rows="6"
      dir="auto"
      autocomplete="off"
      autocapitalize="off"
      aria-describedby="words-help"
      .value=${live(draft.text)}
      @input=${handleInput}
      @paste=${handlePaste}
    ></textarea>
    <p id="words-help" class="note">
      One word, or a list of up to ${MAX_PUZZLES}, typed or pasted from a document or a spreadsheet. A clue goes after a
      colon.
    </p>
    ${contents.list ? renderQuestions({ list: contents.list, onAnswer: (id, value) => actions.answer(id, value) }) : nothing}
    ${renderSettings(state, actions)}
    <p class="note">
      ${KIND_NOTES[draft.kind]}
      ${contents.copies < draft.copies ? `A set holds ${MAX_PUZZLES} puzzles, so each word gets ${contents.copies}.` : nothing}
    </p>
  `;
}
