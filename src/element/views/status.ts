import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { sayRule } from '../wording/rule.js';
import { icon } from './icons.js';
import { joinNames, type View } from './view.js';

/** In characters: more would not fit the status line's fixed height at its usual size. */
const LONG_TEXT = 110;
const LONG_TEXT_BETWEEN_BUTTONS = 95;

function renderPager({ step, intents, say, isLocked, feedback }: View): unknown {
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

/** What the player can do just now, or else what Shade is showing. */
function sayPrompt({ game, board, pickedUp, typingPlace, wordVerdict, shading, say }: View): string {
  if (pickedUp) return say('picked-up', { symbol: pickedUp });
  if (typingPlace !== undefined && wordVerdict !== 'right')
    return say(wordVerdict ? 'wrong-word' : 'type-word');
  if (!shading || !game?.tally.started) return '';
  const hasBands = shading.lines.length > 0;
  if (shading.symbol === undefined) return hasBands ? say('full-lines') : '';
  const values = { symbol: board.symbols[shading.symbol] };
  return hasBands ? `${say('shaded', values)} ${say('shaded-full', values)}` : say('shaded', values);
}

/**
 * While the status line is empty, a prompt stands in its place, or until play has begun the rule. Both are outside
 * the live region. The rule is always there as the board's description, and for print.
 */
export function renderStatus(view: View): TemplateResult {
  const { game, feedback, step, pickedUp, board, controls, isDisabled, say } = view;
  const next = feedback?.next && controls.includes('step') ? ` ${say(feedback.next)}` : '';
  const text = feedback ? feedback.text(say) + next : '';
  const prompt = feedback ? '' : sayPrompt(view);
  const rule = sayRule(say, board);
  const showsRule = !feedback && !prompt && !game?.tally.started;
  const announcement = view.game && view.announcement;
  const pager = renderPager(view);
  // Each message gets a new node, so that a repeated refusal is spoken again and a redraw is not.
  const shown = feedback && keyed(feedback, html`<p>${text}</p>`);
  const spoken = announcement && keyed(announcement, html`<p class="unseen">${announcement.text(say)}</p>`);
  const isLong =
    (text || prompt || rule).length > (pager === nothing ? LONG_TEXT : LONG_TEXT_BETWEEN_BUTTONS);
  return html`<div part="message" class=${joinNames(pager !== nothing && 'paged', isLong && 'long')}>
    ${prompt ? html`<p part="rule" class=${joinNames('prompt', pickedUp && 'letter-up')}>${prompt}</p>` : nothing}
    <p id="rule" part="rule" ?hidden=${!showsRule}>${rule}</p>
    <div
      role="status"
      aria-atomic="false"
      part=${joinNames('status', feedback?.tone)}
      tabindex=${step?.page !== undefined && !isDisabled ? 0 : nothing}
    >${shown}${spoken}</div>
    ${pager}
  </div>`;
}

export const statusStyles = css`
  /* The height is fixed, so that the pad does not jump when the message changes. */
  [part~='message'] {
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

  .long.paged > [part~='status'] {
    font-size: 0.75em;
  }

  [part~='rule'] {
    color: var(--_soft);
  }

  .letter-up {
    color: var(--_accent);
    font-weight: 600;
  }

  [part~='refusal'] {
    color: var(--_bad);
  }

  [part~='status'][part~='found'] {
    color: var(--_good);
    font-weight: 700;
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

  .paged > [part~='status'] {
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
