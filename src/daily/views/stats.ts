import { css, html, type TemplateResult } from 'lit';
import { formatTime } from '../../element/wording/time.js';
import { GRADES, LEVELS } from '../../formats/daily-result.js';
import { timesOf, type GradeTimes } from '../stats.js';
import { renderFigures, renderPanel } from './panel.js';
import { renderImportButtons, renderNotice, renderSaveButtons } from './progress.js';
import type { DailyView } from './view.js';

interface Row {
  readonly label: string;
  readonly times: GradeTimes;
}

/** A row for each level of the daily's week, and for any other level or grade that the player has solved. */
function listRows(view: DailyView): Row[] {
  const { say, stats, results, levels: week } = view;
  const levels = LEVELS.filter((level) => week.includes(level) || stats.levelTimes[level].solved > 0);
  const withoutLevel = [...results.values()].filter(({ level }) => !level);
  const gradeRows = GRADES.map((grade) => ({
    label: say(`daily-${grade}`),
    times: timesOf(withoutLevel.filter(({ difficulty }) => difficulty === grade)),
  }));
  return [
    ...levels.map((level) => ({ label: say('daily-level', { level }), times: stats.levelTimes[level] })),
    ...gradeRows.filter(({ times }) => times.solved > 0),
  ];
}

export function renderStats(view: DailyView): TemplateResult {
  const { say, locale } = view;
  const { played, solved, streak, bestStreak } = view.stats;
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
          ${listRows(view).map(
            ({ label, times }) =>
              html`<tr>
                <th scope="row">${label}</th>
                <td>${count(times.solved)}</td>
                <td>${time(times.bestMs)}</td>
                <td>${time(times.averageMs)}</td>
              </tr>`,
          )}
        </tbody>
      </table>
      <p class="note">${say('daily-late-note')}</p>
      <div part="daily-progress" class="group">
        <h3>${say('daily-progress')}</h3>
        <p class="note">${say('daily-progress-note')}</p>
        ${renderSaveButtons(view)}${renderImportButtons(view)}${renderNotice(view, 'progress')}
      </div>`,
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
    padding: 0.25em 0.2em;
    border-bottom: var(--_rule);
    text-align: end;
  }

  [part~='daily-times'] th:first-child {
    text-align: start;
  }
`;
