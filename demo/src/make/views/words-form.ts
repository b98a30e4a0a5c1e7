// Where the puzzles come from: a list and its settings, or a link.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { GRADE_NAMES, MAX_PUZZLES } from 'music-grid/authoring/links/puzzle-set';
import { COPIES, DIFFICULTIES, SIZES, withKind, withText, type Draft } from '../draft.js';
import type { Maker } from '../maker.js';
import { renderSelect, type Choice } from './fields.js';

const KINDS: Choice<Draft['kind']>[] = [
  { value: 'word', label: 'Hidden word' },
  { value: 'symbols', label: 'Plain board' },
];
const SIZE_CHOICES: Choice<number | null>[] = [
  { value: null, label: 'To suit the word' },
  ...SIZES.map((size) => ({ value: size, label: `${size} × ${size}` })),
];
const KIND_NOTES = {
  word: 'Ringed cells spell the word. Starter is the grade for young children.',
  symbols: 'No rings, and the word is on show. It needs 5 to 13 letters, all different.',
};

/** Then takes the author to its puzzles, or to what is wrong with it. */
function openLink(maker: Maker, link: string): void {
  maker.openLink(link);
  if (maker.passing.linkProblem)
    document.getElementById('link-problem')?.scrollIntoView({ block: 'nearest' });
  else document.getElementById('understood')?.focus();
}

export function renderWordsForm(maker: Maker): TemplateResult {
  const { draft, plan } = maker;
  const grades = DIFFICULTIES.filter((grade) => grade !== 'starter' || draft.kind === 'word');
  const handleInput = ({ target }: Event): void =>
    maker.change(withText(maker.draft, (target as HTMLTextAreaElement).value));
  const handlePaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text').trim() ?? '';
    if (!/^\S*play\S*#v\S+$/.test(text)) return;
    event.preventDefault();
    openLink(maker, text);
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
      One word, or a list of up to ${MAX_PUZZLES}, on lines or between commas. A clue goes after a colon.
    </p>
    <div class="settings">
      ${renderSelect(
        {
          id: 'grade',
          label: 'Grade',
          value: draft.difficulty,
          onChange: (difficulty) => maker.change({ difficulty }),
        },
        grades.map((value) => ({ value, label: GRADE_NAMES[value] })),
      )}
      ${renderSelect(
        {
          id: 'kind',
          label: 'Kind',
          value: draft.kind,
          onChange: (kind) => maker.change(withKind(draft, kind)),
        },
        KINDS,
      )}
      ${renderSelect(
        { id: 'size', label: 'Size', value: draft.size, onChange: (size) => maker.change({ size }) },
        SIZE_CHOICES,
      )}
      ${renderSelect(
        {
          id: 'count',
          label: 'Puzzles per word',
          value: draft.copies,
          onChange: (copies) => maker.change({ copies }),
        },
        COPIES.map((value) => ({ value, label: `${value}` })),
      )}
    </div>
    <p class="note">
      ${KIND_NOTES[draft.kind]}
      ${plan.copies < draft.copies ? `A set holds ${MAX_PUZZLES} puzzles, so each word gets ${plan.copies}.` : nothing}
    </p>
  `;
}

export function renderOpenedLink(maker: Maker): TemplateResult {
  return html`<div class="banner">
    <p>These are the puzzles of the link that you opened. Your own list is kept.</p>
    <button id="close-link" type="button" @click=${() => maker.change({ openedLink: '', selected: 0 })}>
      Back to my list
    </button>
  </div>`;
}

export function renderLinkOpener(maker: Maker): TemplateResult {
  const handleSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    openLink(maker, String(new FormData(event.target as HTMLFormElement).get('link')));
  };
  return html`<section id="reopen">
    <h2>Open an earlier link</h2>
    <form @submit=${handleSubmit}>
      <label for="earlier-link">Paste a link to get its booklet and its answers again.</label>
      <div class="actions">
        <input id="earlier-link" name="link" inputmode="url" autocomplete="off" required />
        <button>Open</button>
      </div>
      <p id="link-problem" class="problem" role="alert">${maker.passing.linkProblem}</p>
    </form>
  </section>`;
}
