import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { leadOn, turnBack } from '../state/steps.js';
import type { ShownStep } from '../state/ui.js';
import type { Feedback } from '../wording/feedback.js';
import type { Say } from '../wording/messages.js';
import { sayRule } from '../wording/rule.js';
import { joinNames, type View } from './view.js';

/** In characters: more would not fit the status line at its usual size. */
const LONG_TEXT = 105;

/** The word on the button that leads on. Empty where there is nowhere to go. */
function sayLead(say: Say, { explanation: { pages, ending }, page }: ShownStep): string {
  if (page === undefined) return pages.length > 0 ? say('why') : '';
  if (page < pages.length - 1) return say('next');
  if (ending?.kind !== 'take-out') return ending ? say('place-it') : '';
  return say(ending.cells.length > 1 ? 'take-out' : 'take-out-one', { count: ending.cells.length });
}

/** A page that offers no Step button decides itself how much of a step to give, so there only pages are turned. */
function renderStepButtons({ play, say, isLocked, controls }: View, step: ShownStep): TemplateResult {
  const { page, explanation } = step;
  const mayLead = controls.includes('step') || (page !== undefined && page < explanation.pages.length - 1);
  const lead = mayLead && sayLead(say, step);
  return html`<div class="step-buttons">
    ${lead ? html`<button part="next" class="prominent" tabindex="0" ?disabled=${isLocked} @click=${() => leadOn(play)}>${lead}</button>` : nothing}
    ${page === undefined ? nothing : html`<button part="back" tabindex="0" ?disabled=${isLocked} @click=${() => turnBack(play)}>${say('back')}</button>`}
  </div>`;
}

function renderCount(say: Say, { page, explanation }: ShownStep): unknown {
  const count = explanation.pages.length;
  if (page === undefined || count < 2) return nothing;
  return html` <span part="step-count">${say('step-count', { number: page + 1, count })}</span>`;
}

/** A step shows its name and a caption beside the picture. A screen reader gets the rows and columns instead. */
function renderFeedback(
  { say, ui, controls }: View,
  { text, title, caption = text, next }: Feedback,
): TemplateResult {
  if (!title || !ui.step) return html`<p>${text(say)}</p>`;
  const spoken = joinNames(`${title(say)}:`, text(say), next && controls.includes('step') && say(next));
  return html`<p aria-hidden="true"><span class="title"><b part="technique">${title(say)}</b>${renderCount(say, ui.step)} </span
    ><span part="caption">${caption(say)}</span> </p><p class="unseen">${spoken}</p>`;
}

/** What the player can do just now, or else what Shade is showing. */
function sayPrompt({ board, heldSymbol, ui, wordVerdict, shadedSymbol, say }: View): string {
  if (heldSymbol) return say('picked-up', { symbol: heldSymbol });
  if (ui.stripIndex !== undefined && wordVerdict !== 'right')
    return say(wordVerdict ? 'wrong-word' : 'type-word');
  return shadedSymbol === undefined ? '' : say('shaded', { symbol: board.symbols[shadedSymbol] });
}

/**
 * While the status line is empty a prompt stands in its place, or the rule until the player has solved a puzzle. Both
 * are outside the live region. The rule is always there as the board's description, and for print.
 */
export function renderStatus(view: View): TemplateResult {
  const { feedback, ui, board, say } = view;
  const step = feedback?.tone === 'advice' ? ui.step : undefined;
  const prompt = feedback ? '' : sayPrompt(view);
  const rule = sayRule(say, board);
  const announcement = view.game && ui.announcement;
  // Each message gets a new node, so that a repeated refusal is spoken again and a redraw is not.
  const shown = feedback && keyed(feedback, renderFeedback(view, feedback));
  const spoken = announcement && keyed(announcement, html`<p class="unseen">${announcement.text(say)}</p>`);
  const isLong = !step && (feedback?.text(say) ?? (prompt || rule)).length > LONG_TEXT;
  return html`<div part="message" class=${joinNames(isLong && 'long')}>
    ${prompt ? html`<p part="rule" class=${joinNames('prompt', view.heldSymbol && 'holding')}>${prompt}</p>` : nothing}
    <p id="rule" part="rule" ?hidden=${!!feedback || !!prompt || ui.knowsRule || view.isWaiting}>${rule}</p>
    <div role="status" aria-atomic="false" part=${joinNames('status', feedback?.tone)}>${shown}${spoken}</div>
    ${step ? renderStepButtons(view, step) : nothing}
  </div>`;
}

export const statusStyles = css`
  [part~='message'] {
    position: relative;
    display: grid;
    grid-area: message;
    grid-template: 'text buttons' 1fr / minmax(0, 1fr) auto;
  }

  .explaining > [part~='message'] {
    grid-row: message / pad;
  }

  [part~='rule'],
  [part~='status'] {
    display: grid;
    grid-area: text;
    align-content: center;
    font-size: 0.875em;
    line-height: 1.25;
    text-wrap: pretty;
  }

  .long > :is([part~='rule'], [part~='status']) {
    font-size: 0.8125em;
    line-height: 1.12;
  }

  [part~='rule'] {
    color: var(--_soft);
  }

  [part~='rule'].holding {
    color: var(--_accent-text);
    font-weight: 600;
  }

  [part~='refusal'] {
    color: var(--_bad);
  }

  [part~='status']:is([part~='found'], [part~='solved']) {
    color: var(--_good);
    font-size: 1em;
    font-weight: 700;
  }

  [part~='status'][part~='advice'] {
    font-size: 1em;
    line-height: 1.18;
    text-align: start;
  }

  .title {
    display: block;
    color: var(--_accent-text);
    font-size: 0.875em;
  }

  [part~='step-count'] {
    margin-inline-start: 0.4em;
    color: var(--_soft);
  }

  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .step-buttons {
    display: grid;
    grid-area: buttons;
    align-content: center;
    margin-inline-start: 0.6em;
    font-size: 0.9375em;
  }

  [part~='back'] {
    color: var(--_soft);
    text-decoration: underline;
  }
`;
