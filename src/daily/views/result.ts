import { css, html, nothing, type TemplateResult } from 'lit';
import { minutesToNextDay, mondayOf } from '../days.js';
import { formatDay, formatTime, formatWait } from '../formats.js';
import { isFinished, type Result } from '../results.js';
import type { DayPuzzle } from '../schedule.js';
import { describeHelp } from '../share-text.js';
import type { ShareOutcome } from '../share.js';
import { summarize } from '../stats.js';
import { spell } from '../word-list.js';
import { describeDay, stateOf } from './day-mark.js';
import { icon } from './icons.js';
import { renderFigures, renderPanel } from './panel.js';
import type { View } from './view.js';

export interface ShareAttempt {
  readonly text: string;
  readonly outcome: ShareOutcome;
}

export function renderResult(
  view: View,
  puzzle: DayPuzzle,
  result: Result,
  attempt?: ShareAttempt,
): TemplateResult {
  const { say, locale, store, today, actions } = view;
  const { streak } = summarize(store.all(), today);
  return renderPanel(
    view,
    say(result.outcome === 'revealed' ? 'daily-answer' : 'daily-well-done'),
    html`<div>${renderWord(puzzle.word, result)}<p class="note" dir="auto">${puzzle.clue}</p></div>
      ${renderFigures([
        [say('daily-time'), formatTime(result.seconds)],
        [say('daily-mistakes'), result.mistakes.toLocaleString(locale)],
        [say('daily-streak'), streak.toLocaleString(locale)],
      ])}
      <p part="daily-help">${describeHelp(result, view)}</p>
      ${renderWeek(view)}
      ${result.outcome === 'late' ? html`<p class="note">${say('daily-late-note')}</p>` : nothing}
      <div class="sharing">
        <button part="daily-button daily-primary daily-share" class="prominent" @click=${actions.share}>
          ${icon('share')}${say('daily-share')}
        </button>
        ${renderShareAttempt(view, attempt)}
      </div>
      ${renderNext(view)}`,
  );
}

/** Drawn as tiles, and spoken as one word. */
function renderWord(word: string, { outcome }: Result): TemplateResult {
  const tiles = (letters: string[]): TemplateResult[] =>
    letters.map((letter) => html`<span>${letter}</span>`);
  return html`<p part="daily-word" class=${outcome} role="img" aria-label=${word} dir="auto" translate="no">
    ${spell(word).map((letters) => html`<span class=${letters.length > 10 ? 'long' : ''}>${tiles(letters)}</span>`)}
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

function renderShareAttempt({ say }: View, attempt?: ShareAttempt): TemplateResult {
  const failed = attempt?.outcome === 'failed';
  const copied = attempt?.outcome === 'copied' ? say('daily-copied') : '';
  return html`<p id="share-status" class="note" role="status">${failed ? say('daily-copy-yourself') : copied}</p>
    ${
      failed
        ? html`<textarea readonly rows="5" aria-labelledby="share-status" .value=${attempt.text}></textarea>`
        : nothing
    }`;
}

function renderNext({ say, locale, store, settings, today, actions }: View): TemplateResult {
  if (today >= settings.start && !isFinished(store.get(today))) {
    return html`<button part="daily-button daily-secondary daily-play-today" @click=${() => actions.play(today)}>
      ${say('daily-play-today')}
    </button>`;
  }
  // Kept on one line.
  const duration = formatWait(locale, minutesToNextDay(settings.zone, Date.now())).replaceAll(' ', '\u00a0');
  return html`<p part="daily-next">${say('daily-next', { duration })}</p>`;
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
    display: grid;
    gap: 0.3em;
    margin-bottom: -0.5em;
  }

  #share-status {
    min-height: 1lh;
  }

  textarea {
    margin-bottom: 0.8em;
    padding: 0.5em;
    border: 1px solid var(--_line);
    background: none;
    color: inherit;
    font: inherit;
    resize: none;
  }
`;
