// The sentences that tell the reader how the answer for a size was reached.
import { html, type TemplateResult } from 'lit';
import { STORED_FILE, STORED_SIZE, type StoredBoard } from './stored-board.js';
import { coresFor, type SizeAnswer, type SizeSearches } from './size-searches.js';
import type { Effort } from './worker-pool.js';

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

function formatDuration(milliseconds: number): string {
  return milliseconds < 1000 ? `${Math.ceil(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}

function describeEffort(size: number, { nodes, placed }: Effort = { nodes: 0, placed: 0 }): string {
  return `${plural(nodes, 'step')}, and at best ${placed} of ${plural(size, 'symbol')} placed`;
}

function describeImpossible(size: number, { milliseconds, most }: SizeAnswer): string {
  if (!most?.count) {
    return `Impossible. Your browser tried every way to stand ${size} queens on this board, and two always attack each other. So not even one symbol fits.`;
  }
  return `Impossible. In ${formatDuration(milliseconds)} your browser listed every set of ${size} queens and ruled out every way to tile the board with them. At most ${most.count} sets fit, as in the picture.`;
}

function describeFilled(size: number, { result, milliseconds }: SizeAnswer): string {
  if (size === 1) return 'Filled: one symbol in one cell, with nothing to clash with.';
  if (result.method === 'formula') {
    return 'Filled by a formula: each row is the one above, moved two cells to the right.';
  }
  if (result.method === 'product') {
    return `Filled in ${formatDuration(milliseconds)}: a smaller board was found by search, and each of its cells blown up into a block.`;
  }
  const whatToSee =
    size % 2
      ? 'Give the board a half-turn and the pattern is the same.'
      : 'Light up a symbol and look for its mirror twin.';
  return `Filled in ${formatDuration(milliseconds)} by a search that lays each set of queens together with its mirror images or turns. ${whatToSee}`;
}

export function describeSearch(size: number, searches: SizeSearches): TemplateResult | string {
  const answer = searches.answers.get(size);
  const effort = searches.efforts.get(size);
  if (searches.isSearching(size)) {
    return html`Searching on ${plural(coresFor(size), 'core')}: ${describeEffort(size, effort)}.
      <progress aria-label="Searching"></progress>`;
  }
  if (answer?.result.status === 'filled') return describeFilled(size, answer);
  if (answer?.result.status === 'impossible') return describeImpossible(size, answer);
  if (effort) return `Stopped after ${describeEffort(size, effort)}. That proves nothing either way.`;
  if (searches.waiting.includes(size)) return 'Nothing yet: the page has not come to this size.';
  return 'Nothing yet. A search runs until it finds a board or you stop it, and finding none proves nothing.';
}

export function describeStoredBoard(board: StoredBoard): TemplateResult | string {
  const file = html`<a href=${STORED_FILE}>${STORED_FILE}</a>`;
  if (board.status === 'loading') return 'Checking…';
  if (board.status === 'failed') return html`The board in ${file} is not shown, because ${board.reason}.`;
  return html`Filled. A long search of ours found the board in ${file}. Your browser has just compared all
    ${board.pairCount.toLocaleString('en')} pairs of cells that share a line: it has ${STORED_SIZE} symbols, and no clash.`;
}
