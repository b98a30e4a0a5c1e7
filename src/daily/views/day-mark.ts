// The mark that shows what became of a day, in the calendar and in the finish.
import { css } from 'lit';
import type { Day } from '../../game/days.js';
import { formatDay } from '../format-dates.js';
import type { Outcome } from '../../formats/daily-result.js';
import type { DailyView } from './view.js';

export function stateOf({ results }: DailyView, day: Day): Outcome | 'unplayed' {
  return results.get(day)?.outcome ?? 'unplayed';
}

export function describeDay(view: DailyView, day: Day): string {
  const { say, locale } = view;
  return say('daily-day', {
    date: formatDay(locale, day, 'full'),
    state: say(`daily-${stateOf(view, day)}`),
  });
}

/** The states differ in shape as well as in colour. */
export const dayMarkStyles = css`
  .mark {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 2.25em;
    height: 2.25em;
    border: 2px solid transparent;
    border-radius: 50%;
    line-height: 1;
  }

  .mark.unplayed {
    background: var(--_recess);
  }

  .mark.begun {
    border: 2px dashed var(--_accent);
    color: var(--_accent-text);
  }

  .mark.on-time {
    background: var(--_good);
    color: var(--_paper);
    font-weight: 700;
  }

  .mark.late {
    border-color: var(--_good);
    color: var(--_good);
    font-weight: 700;
  }

  .mark.revealed {
    border: 1px solid var(--_soft);
    border-radius: 15%;
    color: var(--_soft);
    text-decoration: line-through;
  }

  @media (forced-colors: active) {
    .mark.unplayed {
      border: 0;
    }

    .mark.on-time {
      forced-color-adjust: none;
      background: CanvasText;
      color: Canvas;
    }
  }
`;
