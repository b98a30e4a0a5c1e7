import { css, html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../../element/wording/time.js';
import { characters } from '../../engine/board/symbols.js';
import { mondayOf } from '../../game/days.js';
import { formatDay, formatWait } from '../formats.js';
import { nextDayToPlay } from '../next-day.js';
import type { Result } from '../results.js';
import type { DayPuzzle } from '../schedule.js';
import { describeFinish, describeHelp } from '../share-text.js';
import { describeDay, stateOf } from './day-mark.js';
import { icon } from './icons.js';
import { renderFigures, renderPanel } from './panel.js';
import { renderButton, renderNotice, renderSaveButtons } from './progress.js';
import type { View } from './view.js';

export function renderResult(view: View, puzzle: DayPuzzle, result: Result): TemplateResult {
  const { say, locale, stats, sharing } = view;
  return renderPanel(
    view,
    describeFinish(result, view),
    html`<div>${renderWord(puzzle.word, result)}<p class="note" dir="auto">${puzzle.clue}</p></div>
      ${renderFigures([
        [say('daily-time'), formatTime(result.seconds)],
        [say('daily-mistakes'), result.mistakes.toLocaleString(locale)],
        [say('daily-streak'), stats.streak.toLocaleString(locale)],
      ])}
      <p part="daily-help">${describeHelp(result, view)}</p>
      ${view.isResultUnsaved ? renderUnsaved(view) : nothing} ${renderWeek(view)}
      ${result.outcome === 'late' ? html`<p class="note">${say('daily-late-note')}</p>` : nothing}
      <div class="group sharing">
        <div class="buttons">
          <button part="daily-button daily-primary daily-share" class="prominent" @click=${sharing.shareResult}>
            ${icon('share')}${say('daily-share')}
          </button>
          ${renderButton(view, 'daily-copy', sharing.copyResult)}
        </div>
        ${renderNotice(view, 'result')}
      </div>
      ${renderNext(view)}`,
  );
}

function renderUnsaved(view: View): TemplateResult {
  return html`<div part="daily-not-stored" class="group">
    <p class="error" role="alert">${view.say('daily-not-stored')}</p>
    ${renderSaveButtons(view)}${renderNotice(view, 'progress')}
  </div>`;
}

/** The word is drawn as tiles, which a screen reader is told to read as one word. */
function renderWord(word: string, { outcome }: Result): TemplateResult {
  const tiles = (letters: string[]): TemplateResult[] =>
    letters.map((letter) => html`<span>${letter}</span>`);
  return html`<p part="daily-word" class=${outcome} role="img" aria-label=${word} dir="auto" translate="no">
    ${word
      .split(' ')
      .map(characters)
      .map((letters) => html`<span class=${letters.length > 10 ? 'long' : ''}>${tiles(letters)}</span>`)}
  </p>`;
}

function renderWeek(view: View): TemplateResult {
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
function renderNext({
  say,
  locale,
  results,
  day,
  start,
  today,
  minutesToNextDay,
  actions,
}: View): TemplateResult {
  const next = nextDayToPlay(results, day, start, today);
  if (next === today) {
    return html`<button part="daily-button daily-secondary daily-play-today" @click=${() => actions.play(today)}>
      ${say('daily-play-today')}
    </button>`;
  }
  // The spaces do not break, so that the duration stays on one line.
  const duration = formatWait(locale, minutesToNextDay).replaceAll(' ', '\u00a0');
  return html`${
    next === undefined
      ? nothing
      : html`<button part="daily-button daily-secondary daily-play-day" @click=${() => actions.play(next)}>
          ${say('daily-play-day', { date: formatDay(locale, next, 'short') })}
        </button>`
  }
    <p part="daily-next">${say('daily-next', { duration })}</p>`;
}

export const resultStyles = css`
  [part~='daily-word'] {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em 0.6em;
    margin-bottom: 0.4em;
    color: var(--_good);
    font-size: 1.4em;
    font-weight: 700;
  }

  [part~='daily-word'].revealed {
    color: var(--_soft);
  }

  [part~='daily-word'] > span {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px;
  }

  .long {
    font-size: 0.65em;
  }

  /* Tiles narrow before they wrap. */
  [part~='daily-word'] > span > span {
    flex: 1 1 1em;
    width: 1.7em;
    max-width: 1.7em;
    border: 2px solid;
    border-radius: calc(var(--_radius) / 3);
    background: color-mix(in srgb, currentColor 8%, transparent);
    line-height: 1.6;
  }

  [part~='daily-help'] {
    justify-self: center;
    padding: 0.2em 0.9em;
    border-radius: var(--_radius);
    background: var(--_tint);
    font-size: 0.875em;
  }

  [part~='daily-week'] {
    display: flex;
    justify-content: center;
    gap: 0.4em;
    font-size: 0.8125em;
  }

  .sharing {
    margin-bottom: -0.7em;
  }
`;
