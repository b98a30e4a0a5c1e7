// The finish, which stands under the solved board, and the panel with the whole result.
import { css, html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { formatTime } from '../../element/wording/time.js';
import { characters } from '../../engine/board/symbols.js';
import { recipeOf } from '../../engine/index.js';
import type { Result } from '../../formats/daily-result.js';
import { mondayOf } from '../../game/days.js';
import { formatDay, formatUnit, formatWait } from '../format-dates.js';
import { nextDayToPlay } from '../next-day.js';
import { isFinished, isSolved } from '../results.js';
import type { DayPuzzle } from '../schedule.js';
import { describeFinish, describeHelp, describeLevel } from '../share-text.js';
import { usualSeconds } from '../stats.js';
import { describeDay, stateOf } from './day-mark.js';
import { renderFigures, renderPanel, type Figure } from './panel.js';
import { renderButton, renderNotice, renderSaveButtons } from './progress.js';
import type { DailyView } from './view.js';

/** The time, beside the player's usual one if they have solved this level before. */
function timeFigure({ say, results, day }: DailyView, result: Result): Figure {
  const usual = isSolved(result) ? usualSeconds(results, day) : undefined;
  const time = formatTime(result.seconds);
  if (usual === undefined) return [say('daily-time'), time];
  if (usual === result.seconds) return [say('daily-as-usual'), time];
  const key = result.seconds < usual ? 'daily-under-usual' : 'daily-over-usual';
  return [say(key, { time: formatTime(Math.abs(result.seconds - usual)) }), time];
}

/** What the grid shows in place of its pad once the day is finished. */
export function renderFinish(view: DailyView): TemplateResult {
  const { say, locale, result, technique, stats, ui, actions } = view;
  if (!result || !isFinished(result)) return html``;
  const hardest: Figure[] = technique ? [[say('daily-hardest'), say(`name-${technique}`)]] : [];
  const notice = ui.panel ? undefined : ui.notice?.message;
  return html`<div slot="result" part="daily-finish">
      ${renderFigures([timeFigure(view, result), ...hardest, [say('daily-streak'), formatUnit(locale, stats.streak, 'day')]])}
      <p class="note">
        <span part="daily-help" role="status">${notice ?? describeHelp(result, view)}</span>
        ${view.isFramed ? html`· <button part="daily-own-tab" class="link" @click=${actions.openOwnTab}>${say('daily-own-tab')}</button>` : nothing}
      </p>
    </div>
    <button slot="result-action" part="daily-button daily-primary daily-share" class="prominent" @click=${actions.shareResult}>${say('daily-share')}</button>`;
}

export function renderResult(view: DailyView): TemplateResult | typeof nothing {
  const { say, locale, puzzle, result, stats, actions } = view;
  if (!puzzle || !result) return nothing;
  return renderPanel(
    view,
    describeFinish(result, view),
    html`${renderWord(puzzle)}
      ${renderFigures([
        timeFigure(view, result),
        [say('daily-mistakes'), result.mistakes.toLocaleString(locale)],
        [say('daily-streak'), stats.streak.toLocaleString(locale)],
      ])}
      <p part="daily-help" class="note">${describeHelp(result, view)}</p>
      ${view.isResultUnsaved ? renderUnsaved(view) : nothing} ${renderWeek(view)}
      ${result.outcome === 'late' ? html`<p class="note">${say('daily-late-note')}</p>` : nothing}
      <div class="group">
        <div class="buttons">
          ${renderButton(view, 'daily-copy', actions.copyResult)}
          <button part="daily-button daily-primary daily-share" class="prominent" @click=${actions.shareResult}>${say('daily-share')}</button>
        </div>
        ${renderNotice(view, 'result')}
      </div>
      ${renderNext(view)}`,
  );
}

function renderUnsaved(view: DailyView): TemplateResult {
  return html`<div part="daily-not-stored" class="group">
    <p class="error" role="alert">${view.say('daily-not-stored')}</p>
    ${renderSaveButtons(view)}${renderNotice(view, 'progress')}
  </div>`;
}

/** The word is drawn as the grid's strip draws it, which a screen reader is told to read as one word. */
export function renderWord({ word, clue, fixed }: DayPuzzle): TemplateResult {
  const { symbols } = fixed?.puzzle ?? recipeOf({ word });
  const renderLetter = (letter: string): TemplateResult =>
    html`<span class=${symbols.includes(letter) ? `symbol-${symbols.indexOf(letter) + 1}` : ''}>${letter}</span>`;
  // The theme spreads its colours over the pad's keys. A `style` attribute would break under a content security policy.
  const setKeys = (element?: Element): void =>
    (element as HTMLElement)?.style.setProperty('--_keys', `${symbols.length + 1}`);
  return html`<div class="answer">
    <p part="daily-word" role="img" aria-label=${word} dir="auto" translate="no" ${ref(setKeys)}>
      ${word
        .split(' ')
        .map(characters)
        .map(
          (letters) =>
            html`<span class=${letters.length > 8 ? 'long' : ''}>${letters.map(renderLetter)}</span>`,
        )}
    </p>
    <p dir="auto">${clue}</p>
  </div>`;
}

function renderWeek(view: DailyView): TemplateResult {
  const week = Array.from({ length: 7 }, (_, index) => mondayOf(view.day) + index);
  return html`<p part="daily-week">
    ${week.map(
      (day) =>
        html`<span class="mark ${stateOf(view, day)}" role="img" aria-label=${describeDay(view, day)}
          >${formatDay(view.locale, day, 'initial')}</span
        >`,
    )}
  </p>`;
}

/** Offers a day that is still to be played, and once today is finished says when the next one comes. */
function renderNext(view: DailyView): TemplateResult {
  const { say, locale, results, day, start, today, minutesToNextDay, actions } = view;
  const next = nextDayToPlay(results, day, start, today);
  const offer = (day: number): TemplateResult =>
    html`<button part="daily-button daily-secondary daily-play-${day === today ? 'today' : 'day'}" @click=${() => actions.play(day)}>
      ${day === today ? say('daily-play-today') : say('daily-play-day', { date: formatDay(locale, day, 'short') })}
      · ${describeLevel(view.puzzleOf(day), view)}
    </button>`;
  // The spaces do not break, so that the duration stays on one line.
  const duration = formatWait(locale, minutesToNextDay).replaceAll(' ', '\u00a0');
  return html`${next === undefined ? nothing : offer(next)}
  ${next === today ? nothing : html`<p part="daily-next" class="note">${say('daily-next', { duration })}</p>`}`;
}

export const finishStyles = css`
  [part~='daily-finish'] {
    width: 100%;
  }

  [part~='daily-finish'] dd {
    font-size: 1.0625em;
    line-height: 1.2;
  }

  [part~='daily-finish'] > p {
    margin-block: 0.2em;
  }

  [slot='result-action'] {
    font-size: 1em;
  }

  .link {
    display: inline;
    min-height: 0;
    padding: 0;
    background: none;
    color: var(--_accent-text);
    font: inherit;
    text-decoration: underline;
  }

  .answer {
    padding-block: 0.75em;
  }

  [part~='daily-word'],
  [part~='daily-word'] > span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 3px;
  }

  [part~='daily-word'] {
    column-gap: 0.6em;
    margin-bottom: 0.4em;
    font-size: 1.3em;
    font-weight: 700;
  }

  .long {
    font-size: 0.65em;
  }

  [part~='daily-word'] [class^='symbol-'] {
    width: 1.8em;
    border: 1px solid color-mix(in oklab, var(--_color) var(--_tint), var(--_line));
    border-radius: 50%;
    background: color-mix(in oklab, var(--_color) calc(var(--_tint) * 0.62), var(--_cell));
    line-height: calc(1.8em - 2px);
  }

  [part~='daily-week'] {
    display: flex;
    justify-content: center;
    gap: 0.4em;
    font-size: 0.8125em;
  }
`;
