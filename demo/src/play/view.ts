// The page that a link opens.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { MusicGrid } from 'music-grid';
import { formatPuzzle, formatRings } from 'music-grid/engine';
import { writeLink } from '../formats/link/link.js';
import { CONTROLS_WITHOUT_HELP, GRADE_NAMES } from '../formats/link/puzzle-set.js';
import { inSmallLetters } from 'music-grid/engine/board/symbols';
import { renderCopyBox } from '../shared/copy-box.js';
import { hasWalls, smallLettersClass } from '../shared/puzzle-facts.js';
import type { LinkActions, LinkState } from './link-player.js';

const CONTROLS_WITH_HELP = `${CONTROLS_WITHOUT_HELP} hints step shade`;
const ONE_PUZZLE = 'A puzzle for you';

function renderGrid(state: LinkState, actions: LinkActions): unknown {
  const { set, index } = state;
  const { saveName } = state.progress[index];
  const { puzzle, clue } = state.current;
  const handleBoardChange = ({ target }: Event): void => actions.recordBoard(target as MusicGrid);
  const handleError = ({ detail }: CustomEvent<{ message: string }>): void =>
    actions.changeScreen({ damage: detail.message });
  return keyed(
    `${saveName} ${index}`,
    html`<music-grid
      class=${smallLettersClass(puzzle, set.smallLetters)}
      symbols=${puzzle.symbols.join('')}
      givens=${formatPuzzle(puzzle)}
      rings=${formatRings(puzzle) ?? nothing}
      clue=${clue || nothing}
      controls=${set.allowsHelp ? CONTROLS_WITH_HELP : CONTROLS_WITHOUT_HELP}
      persist=${saveName}
      @change=${handleBoardChange}
      @restored=${handleBoardChange}
      @config-error=${handleError}
    >${renderHeading(state)} ${set.puzzles.length > 1 ? renderFinish(state, actions) : nothing}</music-grid>`,
  );
}

function goTo(actions: LinkActions, index: number): void {
  actions.goTo(index);
  const heading = document.getElementById('place');
  heading?.focus({ preventScroll: true });
  document.getElementById('board')?.scrollIntoView({ block: 'nearest' });
}

function renderHeading(state: LinkState): TemplateResult {
  const { set, index, current } = state;
  const facts = [set.title, current.grade && GRADE_NAMES[current.grade]].filter(Boolean);
  return html`<h2 id="place" slot="heading" tabindex="-1">
    ${set.puzzles.length > 1 ? `Puzzle ${index + 1} of ${set.puzzles.length}` : 'Your puzzle'}
    <span class="note"><bdi>${facts.join(' · ')}</bdi></span>
  </h2>`;
}

function scoreOf({ set, progress }: LinkState): { label: string; count: string } {
  const solved = progress.filter(({ word }) => word !== undefined);
  const label = set.puzzles.some(({ puzzle }) => puzzle.rings) ? 'Words found' : 'Solved';
  return { label, count: `${solved.length} of ${set.puzzles.length}` };
}

/** The grid shows these slots in place of its pad, once its board is solved. */
function renderFinish(state: LinkState, actions: LinkActions): TemplateResult {
  const { nextUnsolved } = state;
  const { label, count } = scoreOf(state);
  if (nextUnsolved === undefined) {
    return html`<p id="finished" slot="result"><b>${count}</b> You have solved them all. Well done!</p>`;
  }
  return html`<p slot="result"><b>${count}</b> ${label}</p>
    <button id="next" slot="result-action" type="button" class="primary" @click=${() => goTo(actions, nextUnsolved)}>Next puzzle</button>`;
}

function renderFound(state: LinkState, actions: LinkActions): TemplateResult {
  const { set, progress } = state;
  const { label, count } = scoreOf(state);
  const startAgain = (): void => {
    if (confirm('Empty every puzzle and start again?')) actions.startAgain();
  };
  const rows = set.puzzles.map(({ puzzle }, index) => {
    const word = progress[index].word?.replaceAll("'", '’');
    const shown = word && set.smallLetters ? inSmallLetters(word, puzzle) : word;
    return html`<li>
      <button
        type="button"
        class=${word === undefined ? '' : 'found'}
        aria-current=${index === state.index ? 'step' : 'false'}
        @click=${() => goTo(actions, index)}
      >
        <span class="number"><span class="visually-hidden">Puzzle </span>${index + 1}</span>
        <bdi>${word === undefined ? nothing : shown || 'Solved'}</bdi>
      </button>
    </li>`;
  });
  return html`
    <h2 id="score" aria-live="polite">${label}: ${count}</h2>
    <ol id="found" aria-labelledby="score">
      ${rows}
    </ol>
    <button id="start-again" type="button" @click=${startAgain}>Start again</button>
  `;
}

function renderPassOn(state: LinkState, actions: LinkActions): TemplateResult {
  const { set, current, screen } = state;
  const { board, withPosition = false } = screen;
  const position = withPosition ? board : undefined;
  const text = writeLink({ ...set, puzzles: [{ ...current, position }] }, location.href);
  return html`
    <h2>Pass it on</h2>
    ${renderCopyBox({ id: 'link', text, label: 'Copy the link' })}
    <label class="tick">
      <input
        id="with-position"
        type="checkbox"
        .checked=${withPosition}
        @change=${() => actions.changeScreen({ withPosition: !withPosition })}
      />Include the letters I have played
    </label>
  `;
}

function renderRule({ set, current: { puzzle } }: LinkState): TemplateResult {
  return html`<p id="rule" class="note">
    Put a letter in every empty cell. No letter may appear twice in a row, a column or any diagonal${
      hasWalls(puzzle) ? ', unless a wall stands between the two' : ', the short ones too'
    }.
    ${puzzle.rings ? 'The rings spell a hidden word.' : nothing}
    ${set.allowsHelp ? 'If you are stuck, press Step.' : nothing}
  </p>`;
}

export function renderDamage(message: string): TemplateResult {
  return html`<h1>${ONE_PUZZLE}</h1>
    <p id="damage" class="problem" role="alert">${message}</p>`;
}

export function titleOf({ set }: LinkState): string {
  return set.title || (set.puzzles.length > 1 ? 'Puzzles for you' : ONE_PUZZLE);
}

export function renderLinkPage(state: LinkState, actions: LinkActions): TemplateResult {
  const isSet = state.set.puzzles.length > 1;
  const { damage } = state.screen;
  if (damage && !isSet) return renderDamage(`This link is damaged. ${damage}`);
  return html`<div id="game">
    <h1 dir="auto">${titleOf(state)}</h1>
    <div id="board">${renderGrid(state, actions)}</div>
    <div id="beside">${isSet ? renderFound(state, actions) : renderPassOn(state, actions)} ${renderRule(state)}</div>
  </div>`;
}
