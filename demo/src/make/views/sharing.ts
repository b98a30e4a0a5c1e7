// The link for the class, and the tag that puts one puzzle in a page.
import { html, nothing, type TemplateResult } from 'lit';
import { formatPuzzle, parsePuzzle } from 'music-grid/engine';
import { writeLink } from '../../formats/link/link.js';
import type { PuzzleSet } from '../../formats/link/puzzle-set.js';
import { renderCopyBox } from '../../shared/copy-box.js';
import { linkSettingsOf, playerSettingsOf, withPlayerSettings } from '../draft.js';
import type { MakerActions, MakerState } from '../maker.js';
import type { FinishedSet } from '../contents.js';
import { writeTag } from '../tag.js';
import { renderCheckbox } from './fields.js';

/** The lowest limit among the common chat programs: Discord's. */
const CHAT_MESSAGE_LENGTH = 2000;
const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

/** Only a link to a single generated puzzle can include the letters that the author has played. */
function canHoldPosition(state: MakerState, set: PuzzleSet): boolean {
  return set.puzzles.length === 1 && state.contents.words.length === 1 && !state.handBoard;
}

function withPosition(state: MakerState, set: PuzzleSet): PuzzleSet {
  const { played } = state.screen;
  const [first] = set.puzzles;
  const isWanted = state.draft.withPosition && canHoldPosition(state, set);
  if (!isWanted || played?.givens !== formatPuzzle(first.puzzle)) return set;
  const position = parsePuzzle(played.value, { symbols: first.puzzle.symbols.join('') });
  return { ...set, puzzles: [{ ...first, position }] };
}

function renderLink(state: MakerState, actions: MakerActions, set: PuzzleSet): TemplateResult {
  const link = writeLink(withPosition(state, set), location.href);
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
      canHoldPosition(state, set)
        ? renderCheckbox({
            id: 'with-position',
            label: 'Include the letters I have played',
            value: state.draft.withPosition,
            onChange: (withPosition) => actions.changeDraft({ withPosition }),
          })
        : nothing
    }
  `;
}

function renderTag(state: MakerState): unknown {
  const { word, clue = '', outcome } = state.selected ?? {};
  const first = outcome?.puzzles[0];
  if (!first) return html`<p>Select a word that has a puzzle.</p>`;
  const text = writeTag({ ...first, clue }, linkSettingsOf(state.draft));
  return html`
    <p>
      For the puzzle of “<bdi>${word}</bdi>”, save <a href="build/music-grid.js" download>music-grid.js</a> beside your
      page and paste this.
    </p>
    ${renderCopyBox({ id: 'tag', text, label: 'Copy the tag' })}
  `;
}

export function renderSharing(state: MakerState, actions: MakerActions, set?: FinishedSet): TemplateResult {
  return html`<section id="share" class="columns" ?hidden=${set?.puzzles.length === 0}>
    <div>
      <h2>Send one link</h2>
      <p>It opens every puzzle, in order, and keeps each player’s progress. It does not spell the hidden words.</p>
      ${renderCheckbox({
        id: 'allows-help',
        label: 'Players may use Step and hints',
        value: playerSettingsOf(state.draft).allowsHelp,
        onChange: (allowsHelp) => actions.changeDraft(withPlayerSettings(state.draft, { allowsHelp })),
      })}
      ${set?.puzzles.length ? renderLink(state, actions, set) : html`<p class="note">The link comes when the puzzles are made.</p>`}
    </div>
    <div>
      <h2>Put one in a page</h2>
      ${renderTag(state)}
    </div>
  </section>`;
}
