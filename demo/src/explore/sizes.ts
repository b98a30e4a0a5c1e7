// The second question: the strip of sizes, which fills in as the answers arrive.
import { html, render, type TemplateResult } from 'lit';
import { byId } from '../shared/page.js';
import { SizeDetail } from './size-detail.js';
import { SIZES, Survey } from './survey.js';

const FIRST_SHOWN = 12;
const STATES = {
  filled: { mark: '✓', words: 'filled' },
  impossible: { mark: '✗', words: 'impossible' },
  unknown: { mark: '?', words: 'not settled here' },
  running: { mark: '…', words: 'searching' },
};

function summary({ running, failure, waiting, findings }: Survey): string {
  if (failure) return failure;
  if (running) return 'Searching…';
  if (waiting.length) return 'Stopped.';
  const impossible = SIZES.filter((size) => findings.get(size)?.result.status === 'impossible');
  const filled = SIZES.filter((size) => findings.get(size)?.result.status === 'filled');
  const list = new Intl.ListFormat('en-GB').format(impossible.map(String));
  return `Not always: ${list} are impossible. ${filled.length} other sizes are filled.`;
}

export function showSizes(): void {
  const survey = new Survey(draw);
  const detail = new SizeDetail(FIRST_SHOWN, survey, byId('size-detail'));

  function choose(size: number): void {
    detail.choose(size);
    draw();
  }

  function tile(size: number): TemplateResult {
    const state =
      survey.running?.size === size ? 'running' : (survey.findings.get(size)?.result.status ?? 'unknown');
    return html`<label class=${state} data-size=${size}>
      <input
        type="radio"
        name="size"
        aria-label="${size}: ${STATES[state].words}"
        .checked=${size === detail.size}
        @change=${() => choose(size)}
      />
      <b>${size}</b><span aria-hidden="true">${STATES[state].mark}</span>
    </label>`;
  }

  function draw(): void {
    const { running, waiting, failure } = survey;
    const total = survey.findings.size + waiting.length;
    render(
      html`<fieldset class="strip">
          <legend>Pick a size. ✓ filled here, ✗ proved impossible here, ? not settled here.</legend>
          ${SIZES.map(tile)}
        </fieldset>
        <div class="actions survey">
          <button id="stop" type="button" ?hidden=${!running && !waiting.length} @click=${() => (running ? survey.stop() : survey.carryOn())}>
            ${running ? 'Stop' : 'Carry on'}
          </button>
          <progress aria-label="Sizes tried" max=${total} value=${survey.findings.size} ?hidden=${!waiting.length}></progress>
          <p id="summary" class=${failure ? 'failure' : running || waiting.length ? 'note' : 'answer'} role="status">${summary(survey)}</p>
        </div>`,
      byId('strip'),
    );
    detail.draw();
  }

  void survey.carryOn();
}
