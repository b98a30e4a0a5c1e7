// What others have published. It is shown beside the computed answers, and is never used as one.
import { html, type TemplateResult } from 'lit';

const SYMBOLS_NEEDED: Record<number, number> = { 2: 4, 3: 5, 4: 5, 6: 7, 8: 9, 9: 10, 10: 11 };
const OEIS = html`<a href="https://oeis.org/A088202">OEIS A088202</a>`;
const VASQUEZ = html`<a href="https://hal.science/hal-00354882">Michel Vasquez, 2006</a>`;

const LATER_PAPER = html`<a href="https://doi.org/10.1007/978-3-319-78825-8_20">On Solving the Queen Graph Coloring Problem</a>`;

export function renderLiterature(size: number): TemplateResult {
  if (size in SYMBOLS_NEEDED) return html`Impossible: it takes ${SYMBOLS_NEEDED[size]} symbols (${OEIS}).`;
  if (size === 1) return html`Possible: one symbol is enough (${OEIS}).`;
  if (size % 2 && size % 3) return html`Possible, like every size with no factor 2 or 3 (${OEIS}).`;
  if (size === 27)
    return html`This is the smallest size that is listed as still open (${OEIS}). We found no later source.`;
  if (size < 27 || size === 28 || size === 32) return html`Possible, by computer search (${VASQUEZ}).`;
  if (size === 30) return html`Possible, by computer search (${LATER_PAPER}).`;
  if (size === 60 || size === 70) return html`Possible: a filled size can be multiplied up (${VASQUEZ}).`;
  return html`Neither ${OEIS} nor ${VASQUEZ} lists this size.`;
}
