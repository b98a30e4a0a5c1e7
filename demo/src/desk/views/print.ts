// A month's artwork, and its proof.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import type { Day } from 'music-grid/game/days';
import { drawArtwork, type ArtworkKind } from '../artwork/artwork.js';
import { count, listDates, longDate, monthName } from '../plan/dates.js';
import { findDifferences, findStaleArtwork } from '../plan/differences.js';
import { takeBuiltInWords } from '../plan/edits.js';
import { numberOf, todayOf, type Plan } from '../plan/plan.js';
import { isDealt } from '../plan/planned-day.js';
import { daysOfMonth, renderMonthSelect } from './calendar.js';
import type { View } from './view.js';

function plannedInMonth({ plan, month }: View): Day[] {
  return daysOfMonth(plan, month).filter((day) => plan.days.has(day));
}

function renderArtwork(plan: Plan, day: Day, kind: ArtworkKind): unknown {
  return guard([day, plan.days.get(day), plan.settings], () => unsafeHTML(drawArtwork(plan, day, kind)));
}

export function renderStaleArtwork({ plan, now, snippet }: View): TemplateResult | typeof nothing {
  const today = todayOf(plan.settings, now);
  const stale = snippet === undefined ? [] : findStaleArtwork(plan).filter((day) => day >= today);
  if (stale.length === 0) return nothing;
  return html`<p class="banner warning stale-artwork">
    <b>Paper and web would differ.</b> The artwork that you saved for ${listDates(stale)} is out of date. Save it again.
  </p>`;
}

function renderUnpublished(
  { plan, now, snippet }: View,
  dates: readonly Day[],
): TemplateResult | typeof nothing {
  const changes = snippet === undefined ? [] : findDifferences(plan, now).days;
  const { length } = changes.filter(({ day }) => dates.includes(day));
  if (length === 0) return nothing;
  return html`<p id="unpublished" class="banner">
    Your site does not have ${count(length, 'day')} of this month as planned here. <a href="#publish">Publish again</a>, so that
    paper and web have the same puzzles.
  </p>`;
}

export function renderPrint(view: View): TemplateResult {
  const { plan, month, intents } = view;
  const dates = plannedInMonth(view);
  const free = daysOfMonth(plan, month).filter((day) => !plan.days.has(day));
  const isReady = dates.length > 0 && dates.every((day) => isDealt(plan.days.get(day)));
  const fillFreeDays = (): boolean =>
    intents.change('Take the built-in words', (before) => takeBuiltInWords(before, free));
  return html`<div class="columns">
    <div>
      <p>
        Each day has two SVG files for your layout program, the puzzle and its solution: black and white, for a column of
        60&nbsp;mm. Both bear the puzzle’s date, so print a solution file the day after its date: a month’s zip begins with the solution of the day before it. For one day’s files, open that day in the plan.
      </p>
      ${renderMonthSelect('print-month', view)}
      <div class="actions">
        <button id="save-zip" type="button" class="primary" ?disabled=${!isReady} @click=${() => intents.saveZip(daysOfMonth(plan, month))}>
          Save ${dates.length > 0 ? count(dates.length, 'day') : 'the month'} as a zip
        </button>
        <button id="show-proof" type="button" ?disabled=${!isReady} @click=${() => intents.show({ showsProof: true })}>Show the proof</button>
      </div>
      ${
        free.length > 0
          ? html`<p class="note">
              ${monthName(month)} has ${count(free.length, 'day')} without a word of yours, and so without artwork.
              <button id="take-built-in" type="button" @click=${fillFreeDays}>Put the built-in words in the plan</button>
            </p>`
          : nothing
      }
      ${renderUnpublished(view, dates)} ${renderStaleArtwork(view)}
    </div>
    ${isReady ? html`<div class="sample">${renderArtwork(plan, dates[0], 'puzzle')} ${renderArtwork(plan, dates[0], 'solution')}</div>` : nothing}
  </div>`;
}

function renderProofDay(plan: Plan, day: Day): TemplateResult {
  const instead =
    numberOf(plan, day) === 1
      ? 'This is the first day, so there is no solution to print.'
      : 'The day before has no word of yours.';
  return html`<article>
    <h3>${longDate(day)}</h3>
    ${renderArtwork(plan, day, 'puzzle')}
    ${plan.days.has(day - 1) ? renderArtwork(plan, day - 1, 'solution') : html`<p class="note">${instead}</p>`}
  </article>`;
}

/** Each day as the paper has it: its puzzle beside the solution of the day before. */
export function renderProof(view: View): TemplateResult {
  const { plan, month } = view;
  const dates = plannedInMonth(view);
  return html`<section id="proof" aria-labelledby="proof-heading">
    <header>
      <h2 id="proof-heading" tabindex="-1">Proof for ${monthName(month)}</h2>
      <div class="actions">
        <button id="print-proof" type="button" class="primary" @click=${() => print()}>Print</button>
        <button id="close-proof" type="button" @click=${() => history.back()}>Back to the desk</button>
      </div>
    </header>
    <p class="note">Each day’s puzzle stands beside the solution of the day before, as in the paper.</p>
    ${dates.map((day) => renderProofDay(plan, day))}
  </section>`;
}
