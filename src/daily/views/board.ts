import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { PARTS, type Messages, type MusicGrid, type SolvedDetail } from '../../element/index.js';
import { formatDay } from '../formats.js';
import { isFinished } from '../results.js';
import type { GridAttributes } from '../saved-boards.js';
import type { DayPuzzle } from '../schedule.js';
import { DEFAULT_CONTROLS } from '../settings.js';
import type { View } from './view.js';

/** The daily's properties that it hands on to its grid. */
export interface GridOptions {
  readonly controls: string | null;
  readonly hintLevel: string | null;
  readonly mistakes: string | null;
  readonly hover: string | null;
  readonly muted: boolean;
  readonly messages: Partial<Messages> | null;
}

/** How the daily hears of play on the grid. */
export interface GridListeners {
  readonly started: (event: Event) => void;
  readonly input: () => void;
  readonly solved: (event: CustomEvent<SolvedDetail>) => void;
  readonly revealed: () => void;
  readonly restored: () => void;
  readonly tallyReplaced: MusicGrid['onTallyReplaced'];
}

export interface BoardView {
  readonly puzzle: DayPuzzle;
  readonly attributes: GridAttributes;
  readonly options: GridOptions;
  readonly listeners: GridListeners;
}

export function renderBoard(view: View, board: BoardView): TemplateResult {
  // The grid's own Reveal button would forfeit the day at one tap, so it opens the daily's warning instead.
  const warnBeforeReveal = (event: Event): void => {
    const isReveal = event.composedPath().some((target) => (target as Element).part?.contains('reveal'));
    if (!isReveal || isFinished(view.result)) return;
    event.stopPropagation();
    view.actions.open('give-up');
  };
  // A grid would carry its game over to another save of the same puzzle, so each save name gets a new grid.
  return html`<div class="play" ?inert=${view.panel !== undefined} @click=${{ handleEvent: warnBeforeReveal, capture: true }}>
    ${keyed(board.attributes.persist, renderGrid(board))}
  </div>`;
}

function renderGrid({ puzzle, attributes, options, listeners }: BoardView): TemplateResult {
  const pageControls = options.controls?.trim();
  // The New button is removed, since a puzzle from it would be scored as the day's.
  const controls = pageControls ? pageControls.replace(/\bnew\b/gi, '').trim() || 'none' : DEFAULT_CONTROLS;
  return html`<music-grid
    exportparts=${PARTS.join(',')}
    word=${attributes.word ?? nothing}
    difficulty=${attributes.difficulty ?? nothing}
    level=${attributes.level ?? nothing}
    seed=${attributes.seed ?? nothing}
    symbols=${attributes.symbols ?? nothing}
    givens=${attributes.givens ?? nothing}
    rings=${attributes.rings ?? nothing}
    persist=${attributes.persist}
    clue=${puzzle.clue}
    controls=${controls}
    hint-level=${options.hintLevel ?? nothing}
    mistakes=${options.mistakes ?? nothing}
    hover=${options.hover ?? nothing}
    ?muted=${options.muted}
    .messages=${options.messages}
    .eventDetail=${{ date: puzzle.date, number: puzzle.number }}
    .onTallyReplaced=${listeners.tallyReplaced}
    @started=${listeners.started}
    @input=${listeners.input}
    @solved=${listeners.solved}
    @revealed=${listeners.revealed}
    @restored=${listeners.restored}
  ></music-grid>`;
}

export function renderUnavailable({ say, locale, day, today, start, panel }: View): TemplateResult {
  const first = Math.max(day, start);
  const text = say(first > today ? 'daily-not-yet' : 'daily-before-start', {
    date: formatDay(locale, first, 'full'),
  });
  return html`<div class="play" ?inert=${panel !== undefined}><p part="daily-unavailable">${text}</p></div>`;
}
