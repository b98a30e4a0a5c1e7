// The booklet, with its Print button.
import { html, type TemplateResult } from 'lit';
import { renderBooklet } from '../booklet/booklet.js';
import { canLinkSmallLetters, playerSettingsOf, withPlayerSettings } from '../draft.js';
import type { MakerActions, MakerState } from '../maker.js';
import type { FinishedSet, Contents } from '../contents.js';
import { plural, renderCheckbox } from './fields.js';

/** The browser's own Print prints whatever stands in the booklet's place, so that says why there is none. */
function renderNoBooklet({ words }: Contents, isFinished: boolean): TemplateResult {
  if (!isFinished) return html`<p>The booklet is still being made. Print it in a moment.</p>`;
  return html`<p>
    There is no puzzle to print yet.
    ${words.map(({ word, outcome }) => html`<br /><bdi>${word}</bdi>: ${outcome?.verdict}`)}
  </p>`;
}

export function renderPrinting(
  { draft, contents }: MakerState,
  actions: MakerActions,
  set?: FinishedSet,
): TemplateResult {
  const isReady = set !== undefined && set.puzzles.length > 0;
  return html`<section id="printing">
    <h2>Print a booklet</h2>
    <p>
      The rule and a worked example come first, then ${isReady ? plural(set.puzzles.length, 'puzzle') : 'the puzzles'}.
      The answers are last, on pages of their own.
    </p>
    <div class="actions">
      <button id="print" type="button" class="primary" ?disabled=${!isReady} @click=${() => print()}>Print</button>
      ${renderCheckbox({
        id: 'small-letters',
        label: `Small letters (abc), on paper ${canLinkSmallLetters(draft) ? 'and on screen' : 'only'}`,
        value: playerSettingsOf(draft).smallLetters,
        onChange: (smallLetters) => actions.changeDraft(withPlayerSettings(draft, { smallLetters })),
      })}
    </div>
    <div id="booklet" role="region" aria-label="The booklet" tabindex="0">
      ${isReady ? renderBooklet(set, location.href) : renderNoBooklet(contents, set !== undefined)}
    </div>
  </section>`;
}
