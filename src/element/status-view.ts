import { html, nothing, type TemplateResult } from 'lit';
import type { Feedback } from './feedback.js';
import { parts, type View } from './view.js';

/** A node for each message, so that a repeated refusal is spoken again and a redraw is not. */
const nodes = new WeakMap<Feedback, HTMLElement>();

/** The rule stands in the status line's place while that is empty, outside the live region. */
export function renderStatus(
  { feedback, board, disabled, say }: View,
  hasStepButton: boolean,
): TemplateResult {
  const node = feedback && (nodes.get(feedback) ?? document.createElement('p'));
  if (node) {
    const words = feedback.text(say) + (hasStepButton && feedback.next ? ` ${say(feedback.next)}` : '');
    if (node.textContent !== words) node.textContent = words;
    nodes.set(feedback, node);
  }
  return html`<div class="message">
    <p id="rule" part="rule" ?hidden=${feedback}>${say('rule', { symbols: board.symbols.join(', ') })}</p>
    <div role="status" part=${parts('status', feedback?.tone)} tabindex=${feedback?.next && !disabled ? 0 : nothing}>${node}</div>
  </div>`;
}
