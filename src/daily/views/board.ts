import { html, nothing, type TemplateResult } from 'lit';
import { PARTS, type Messages } from '../../element/index.js';
import { formatDay } from '../formats.js';
import type { DayPuzzle } from '../schedule.js';
import type { View } from './view.js';

/** Without Reset, which would start the timer again, and without Reveal, which the daily offers with a warning. */
const DEFAULT_CONTROLS = 'pad hints step notes fill undo sound timer help';

/** What the daily hands on to its grid. */
export interface GridOptions {
  readonly name: string | null;
  readonly controls: string | null;
  readonly hintLevel: string | null;
  readonly mistakes: string | null;
  readonly hover: string | null;
  readonly muted: boolean;
  readonly messages: Partial<Messages> | null;
}

export function renderBoard(view: View, puzzle: DayPuzzle, options: GridOptions): TemplateResult {
  const { actions } = view;
  const ownControls = options.controls?.trim();
  // A new puzzle would be scored as the day's.
  const controls = ownControls ? ownControls.replace(/\bnew\b/gi, '').trim() || 'none' : DEFAULT_CONTROLS;
  return html`<div class="play" ?inert=${view.panel !== undefined}>
    <music-grid
      exportparts=${PARTS.join(',')}
      word=${puzzle.word}
      clue=${puzzle.clue}
      difficulty=${puzzle.difficulty}
      seed=${puzzle.seed}
      persist="daily-${options.name ?? ''}"
      controls=${controls}
      hint-level=${options.hintLevel ?? nothing}
      mistakes=${options.mistakes ?? nothing}
      hover=${options.hover ?? nothing}
      ?muted=${options.muted}
      .messages=${options.messages}
      @started=${actions.begin}
      @input=${actions.begin}
      @solved=${actions.solve}
      @revealed=${actions.reveal}
      @restored=${actions.refresh}
    ></music-grid>
  </div>`;
}

export function renderUnavailable({ say, locale, day, today, settings, panel }: View): TemplateResult {
  const first = Math.max(day, settings.start);
  const text = say(first > today ? 'daily-not-yet' : 'daily-before-start', {
    date: formatDay(locale, first, 'full'),
  });
  return html`<div class="play" ?inert=${panel !== undefined}><p part="daily-unavailable">${text}</p></div>`;
}
