import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { PARTS, type Messages } from '../../element/index.js';
import type { TextValues } from '../../engine/errors.js';
import { LESSONS, spellBoard } from './lessons.js';
import type { WarmUpMessageKey } from './messages.js';

/** What the warm-up needs from the daily. */
export interface WarmUpOptions {
  readonly say: (key: WarmUpMessageKey, values?: TextValues) => string;
  /** The page's own texts for the grid. */
  readonly messages: Partial<Messages> | null;
  /** The player has finished the warm-up, or skipped it. */
  readonly close: () => void;
}

interface WarmUpView extends WarmUpOptions {
  readonly lessonIndex: number;
  readonly isSolved: boolean;
  readonly solve: () => void;
  readonly next: () => void;
}

export function renderWarmUp(view: WarmUpView): TemplateResult {
  const { say, lessonIndex, isSolved } = view;
  const isLast = lessonIndex === LESSONS.length - 1;
  const nextButton = html`<button part="daily-button daily-primary" class="prominent" @click=${isLast ? view.close : view.next}
  >${say(isLast ? 'daily-warm-up-play' : 'daily-warm-up-next')}</button>`;
  return html`<div part="daily-warm-up" role="dialog" aria-labelledby="warm-up-title" aria-describedby="lesson" tabindex="-1">
    <header>
      <h2 id="warm-up-title">${say('daily-warm-up')}</h2>
      <span class="note">${say('daily-warm-up-progress', { number: lessonIndex + 1, count: LESSONS.length })}</span>
      <button part="daily-button daily-warm-up-skip" @click=${view.close}>${say('daily-warm-up-skip')}</button>
    </header>
    <p id="lesson" role="status">${say(LESSONS[lessonIndex].text)}</p>
    ${keyed(lessonIndex, renderGrid(view))}
    ${isSolved ? nextButton : nothing}
  </div>`;
}

function renderGrid({ say, messages, lessonIndex, solve }: WarmUpView): TemplateResult {
  const lesson = LESSONS[lessonIndex];
  const { rings } = lesson;
  const { givens, symbols } = spellBoard(lesson, say('daily-warm-up-word'));
  return html`<music-grid-practice
    exportparts=${PARTS.join(',')}
    symbols=${symbols}
    givens=${givens}
    rings=${rings ?? nothing}
    clue=${rings ? say('daily-warm-up-clue') : nothing}
    controls="pad"
    hover="off"
    muted
    .messages=${{
      ...messages,
      // The lesson above the board tells one rule at a time, so the board's own line only says how to move.
      rule: say(rings ? 'daily-warm-up-how-word' : 'daily-warm-up-how'),
      'rule-walls': '',
      'key-used-up': '{symbol}',
      solved: say('daily-warm-up-right'),
    }}
    @solved=${solve}
  ></music-grid-practice>`;
}

export const warmUpStyles = css`
  [part~='daily-warm-up'] {
    display: grid;
    grid-template-columns: minmax(0, 24em);
    place-content: start center;
    outline: 0;
    scroll-margin-top: var(--_header-height);
  }

  [part~='daily-warm-up'] header {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding-inline: 14px 6px;
  }

  #warm-up-title {
    margin: 0;
    padding: 0;
    font-size: 1.1em;
  }

  [part~='daily-warm-up-skip'] {
    margin-inline-start: auto;
    padding-inline: 8px;
    color: var(--_accent);
    text-decoration: underline;
  }

  #lesson {
    padding-inline: 14px;
  }

  music-grid-practice {
    --music-grid-max-height: min(var(--_grid-height) - 44px - 3em, 29em);
    grid-area: 3 / 1;
    width: auto;
  }

  /* With one cell left, the pad would strike out every letter but the answer. */
  music-grid-practice::part(used-up) {
    border-style: solid;
    background: color-mix(in srgb, var(--_accent) 8%, var(--_cell));
    color: var(--_accent);
    font-weight: 700;
    text-decoration: none;
  }

  /* The button for the next lesson takes the pad's place, so that the board stays where it is. */
  music-grid-practice + button {
    grid-area: 3 / 1;
    align-self: end;
  }

  music-grid-practice:has(+ button)::part(pad) {
    visibility: hidden;
  }
`;
