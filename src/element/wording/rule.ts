import type { Board } from '../../engine/board/board.js';
import { sayCommaList } from './feedback.js';
import type { Say } from './messages.js';

/** The rule, as it holds on this board. */
export function sayRule(say: Say, { size, symbols, layout }: Board): string {
  const sentences = [say('rule', { symbols: sayCommaList(say, symbols) })];
  if (layout.hasWalls) sentences.push(say('rule-walls'));
  const leavesOut = layout.fullLines.filter(({ kind }) => kind === 'row').length < size;
  // A page with a rule in its own words must not get a sentence in ours behind it.
  if (leavesOut && (say.isReplaced('rule-spare') || !say.isReplaced('rule')))
    sentences.push(say('rule-spare'));
  return sentences.join(' ');
}
