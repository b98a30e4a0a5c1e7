import type { Board } from '../../engine/board/board.js';
import { sayCommaList } from './feedback.js';
import type { Say } from './messages.js';

/** The rule, as it holds on this board. */
export function sayRule(say: Say, { size, symbols, layout }: Board): string {
  const sentences = [say('rule', { symbols: sayCommaList(say, symbols) })];
  if (layout.hasWalls) sentences.push(say('rule-walls'));
  const leavesOut = layout.fullLines.filter(({ kind }) => kind === 'row').length < size;
  // If the page has replaced the rule's text, this sentence is added only if the page has replaced it too. Otherwise
  // it might not match the page's wording or language.
  if (leavesOut && (say.isReplaced('rule-spare') || !say.isReplaced('rule')))
    sentences.push(say('rule-spare'));
  return sentences.join(' ');
}
