import { css, html, type TemplateResult } from 'lit';
import { formatTime } from '../formats.js';
import { GRADES } from '../results.js';
import { summarize } from '../stats.js';
import { renderFigures, renderPanel } from './panel.js';
import type { View } from './view.js';

export function renderStats(view: View): TemplateResult {
  const { say, locale, store, today } = view;
  const { played, solved, streak, bestStreak, times } = summarize(store.all(), today);
  const count = (value: number): string => value.toLocaleString(locale);
  const time = (ms: number | null): string => (ms === null ? '–' : formatTime(Math.round(ms / 1000)));
  const headings = ['daily-grade', 'daily-solved', 'daily-best-time', 'daily-average-time'] as const;
  return renderPanel(
    view,
    say('daily-stats'),
    html`${renderFigures([
      [say('daily-played'), count(played)],
      [say('daily-solved'), count(solved)],
      [say('daily-streak'), count(streak)],
      [say('daily-best-streak'), count(bestStreak)],
    ])}
      <table part="daily-times">
        <thead>
          <tr>${headings.map((key) => html`<th scope="col" class="note">${say(key)}</th>`)}</tr>
        </thead>
        <tbody>
          ${GRADES.map(
            (grade) =>
              html`<tr>
                <th scope="row">${say(`daily-${grade}`)}</th>
                <td>${count(times[grade].solved)}</td>
                <td>${time(times[grade].bestMs)}</td>
                <td>${time(times[grade].averageMs)}</td>
              </tr>`,
          )}
        </tbody>
      </table>
      <p class="note">${say('daily-late-note')}</p>`,
  );
}

export const statsStyles = css`
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th {
    font-weight: 600;
  }

  [part~='daily-times'] :is(th, td) {
    padding: 0.6em 0.2em;
    border-bottom: var(--_rule);
    text-align: end;
  }

  [part~='daily-times'] th:first-child {
    text-align: start;
  }
`;
