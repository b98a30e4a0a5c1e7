import type { Shared } from '../shared/link.js';

/** Anything beyond plain ASCII is escaped too, so the tag survives a page that declares no charset. */
function escapeAttribute(text: string): string {
  return text.replace(/[&<>"']|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

export function writeTag({ symbols, givens }: Shared): string {
  return `<script src="music-grid.js"></script>
<music-grid symbols="${escapeAttribute(symbols)}" givens="${escapeAttribute(givens)}"></music-grid>`;
}
