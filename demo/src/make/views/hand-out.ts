// The ways in which a set leaves the maker: as a link, as a tag and on paper.
import { html, nothing, type TemplateResult } from 'lit';
import { formatPuzzle, parsePuzzle } from 'music-grid/engine';
import { writeLink } from 'music-grid/authoring/links/link';
import { CONTROLS_WITHOUT_HELP, type PuzzleSet } from 'music-grid/authoring/links/puzzle-set';
import { renderCopyBox } from '../../shared/copy-box.js';
import { renderBooklet } from '../booklet/booklet.js';
import type { Maker } from '../maker.js';
import type { FinishedSet } from '../plan.js';
import { writeTag } from '../tag.js';
import { plural, renderCheckbox } from './fields.js';

/** The lowest limit among the common chat programs: Discord's. */
const CHAT_MESSAGE_LENGTH = 2000;
const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

function canHoldPosition(maker: Maker, set: PuzzleSet): boolean {
  return set.puzzles.length === 1 && maker.plan.entries.length === 1 && !maker.handBoard;
}

function withPosition(maker: Maker, set: PuzzleSet): PuzzleSet {
  const { played } = maker.passing;
  const [first] = set.puzzles;
  const isWanted = maker.draft.withPosition && canHoldPosition(maker, set);
  if (!isWanted || played?.givens !== formatPuzzle(first.puzzle)) return set;
  const position = parsePuzzle(played.value, { symbols: first.puzzle.symbols.join('') });
  return { ...set, puzzles: [{ ...first, position }] };
}

function renderLink(maker: Maker, set: PuzzleSet): TemplateResult {
  const link = writeLink(withPosition(maker, set), location.href);
  return html`
    ${renderCopyBox({ id: 'link', text: link, href: link, label: 'Copy the link' })}
    ${
      link.length > CHAT_MESSAGE_LENGTH
        ? html`<p id="too-long" class="problem">
          At ${link.length.toLocaleString('en')} characters, this link is too long for some chat programs. Send it by
          email or put it on your class page; or shorten the clues, or split the list.
        </p>`
        : nothing
    }
    ${
      THIS_COMPUTER.includes(location.hostname)
        ? html`<p class="note">This site is running on your own computer, so its links and QR codes open only there.</p>`
        : nothing
    }
    ${
      canHoldPosition(maker, set)
        ? renderCheckbox({
            id: 'with-position',
            label: 'Include the letters I have played',
            value: maker.draft.withPosition,
            onChange: (withPosition) => maker.change({ withPosition }),
          })
        : nothing
    }
  `;
}

function renderTag(maker: Maker): unknown {
  const { word, clue = '', outcome } = maker.selected ?? {};
  const made = outcome?.puzzles[0];
  if (!made) return html`<p>Select a word that has a puzzle.</p>`;
  const text = writeTag({ ...made, clue }, maker.draft.allowsHelp ? undefined : CONTROLS_WITHOUT_HELP);
  return html`
    <p>
      For the puzzle of “<bdi>${word}</bdi>”, save <a href="build/music-grid.js" download>music-grid.js</a> beside your
      page and paste this.
    </p>
    ${renderCopyBox({ id: 'tag', text, label: 'Copy the tag' })}
  `;
}

export function renderSharing(maker: Maker, set?: FinishedSet): TemplateResult {
  return html`<section id="share" class="columns" ?hidden=${set?.puzzles.length === 0}>
    <div>
      <h2>Send one link</h2>
      <p>It opens every puzzle, in order, and keeps each player’s progress. It does not spell the hidden words.</p>
      ${renderCheckbox({
        id: 'allows-help',
        label: 'Players may use Step and hints',
        value: maker.draft.allowsHelp,
        onChange: (allowsHelp) => maker.change({ allowsHelp }),
      })}
      ${set?.puzzles.length ? renderLink(maker, set) : html`<p class="note">The link comes when the puzzles are made.</p>`}
    </div>
    <div>
      <h2>Put one in a page</h2>
      ${renderTag(maker)}
    </div>
  </section>`;
}

/** The browser's own Print gets this section alone, so it always says how things stand. */
export function renderPrinting(maker: Maker, set?: FinishedSet): TemplateResult {
  const isReady = set !== undefined && set.puzzles.length > 0;
  const excuse = set
    ? html`There is no puzzle to print yet.
        ${maker.plan.entries.map(({ word, outcome }) => html`<br /><bdi>${word}</bdi>: ${outcome?.verdict}`)}`
    : 'The booklet is still being made. Print it in a moment.';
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
        label: 'Small letters (abc), on paper and in the link',
        value: maker.draft.smallLetters,
        onChange: (smallLetters) => maker.change({ smallLetters }),
      })}
    </div>
    <div id="booklet" role="region" aria-label="The booklet" tabindex="0">
      ${isReady ? renderBooklet(set, location.href) : html`<p>${excuse}</p>`}
    </div>
  </section>`;
}
