import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { sayRule } from '../wording/rule.js';
import { icon } from './icons.js';
import { joinNames, type View } from './view.js';

/** In characters: more would not fit the status line's fixed height at its usual size. */
const LONG_TEXT = 110;
const LONG_TEXT_BETWEEN_BUTTONS = 95;

function renderTurns({ step, intents, say, isLocked, feedback }: View): unknown {
  if (step?.page === undefined || step.explanation.pages.length < 2 || feedback?.tone !== 'advice')
    return nothing;
  const count = step.explanation.pages.length;
  const number = step.page + 1;
  return html`<button part="back" tabindex="0" aria-label=${say('back')} aria-disabled=${number === 1} ?disabled=${isLocked}
      @click=${() => intents.turnStepPage(-1)}
    >${icon('back')}</button>
    <button part="next" tabindex="0" aria-label=${say('next')} aria-describedby="count" aria-disabled=${number === count}
      ?disabled=${isLocked} @click=${() => intents.turnStepPage(1)}
    >${icon('next')}</button>
    <span id="count" part="step-count">${say('step-count', { number, count })}</span>`;
}

/** The rule stands in the status line's place while that is empty, outside the live region. */
export function renderStatus(view: View): TemplateResult {
  const { feedback, step, pickedUp, board, controls, isDisabled, say } = view;
  const next = feedback?.next && controls.includes('step') ? ` ${say(feedback.next)}` : '';
  const text = feedback ? feedback.text(say) + next : '';
  const standing = pickedUp ? say('picked-up', { symbol: pickedUp }) : sayRule(say, board);
  // "Pick a cell first" alone would not tell that the cell will get the letter.
  const showsBoth = pickedUp !== undefined && feedback?.key === 'pick-cell';
  const announcement = view.game && view.announcement;
  const turns = renderTurns(view);
  // A node for each message, so that a repeated refusal is spoken again and a redraw is not.
  const shown = feedback && keyed(feedback, html`<p>${text}</p>`);
  const spoken = announcement && keyed(announcement, html`<p class="unseen">${announcement.text(say)}</p>`);
  const isLong = (text || standing).length > (turns === nothing ? LONG_TEXT : LONG_TEXT_BETWEEN_BUTTONS);
  return html`<div class=${joinNames('message', turns !== nothing && 'turning', isLong && 'long', showsBoth && 'both')}>
    <p id="rule" part="rule" class=${pickedUp ? 'letter-up' : nothing} ?hidden=${feedback && !showsBoth}>${standing}</p>
    <div
      role="status"
      aria-atomic="false"
      part=${joinNames('status', feedback?.tone)}
      tabindex=${step?.page !== undefined && !isDisabled ? 0 : nothing}
    >${shown}${spoken}</div>
    ${turns}
  </div>`;
}

export const statusStyles = css`
  /* Of fixed height, so that nothing jumps. */
  .message {
    position: relative;
    height: 4.6em;
    margin: 0.15em 0;
  }

  [part~='rule'],
  [part~='status'] {
    position: absolute;
    inset: 0;
    display: grid;
    align-content: safe center;
    overflow: auto;
    font-size: 0.875em;
    line-height: 1.3;
    text-wrap: pretty;
  }

  .long > :is([part~='rule'], [part~='status']) {
    font-size: 0.8125em;
    line-height: 1.12;
  }

  .long.turning > [part~='status'] {
    font-size: 0.75em;
  }

  [part~='rule'] {
    color: var(--_soft);
  }

  .both {
    display: flex;
    flex-direction: column-reverse;
    justify-content: center;
  }

  .both > [part] {
    position: static;
    overflow: visible;
  }

  .letter-up {
    color: var(--_accent);
    font-weight: 600;
  }

  [part~='refusal'] {
    color: var(--_bad);
  }

  [part~='solved'] {
    color: var(--_good);
    font-size: 1.2em;
    font-weight: 700;
  }

  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .turning > [part~='status'] {
    inset-inline: 34px;
  }

  [part~='back'],
  [part~='next'] {
    position: absolute;
    inset-block: 0;
    inset-inline-start: -12px;
    color: var(--_accent);
  }

  [part~='next'],
  [part~='step-count'] {
    inset-inline: auto -12px;
  }

  :is([part~='back'], [part~='next']) svg {
    padding: 6px;
    border-radius: 50%;
    stroke-width: 1.6;
  }

  [part~='next'][aria-disabled='false'] svg {
    background: var(--_accent);
    stroke: var(--_paper);
  }

  :is([part~='back'], [part~='next']):dir(rtl) svg {
    scale: -1 1;
  }

  [part~='step-count'] {
    position: absolute;
    top: calc(50% + 18px);
    width: 44px;
    color: var(--_soft);
    font-size: 10px;
    line-height: 1;
    pointer-events: none;
  }
`;
