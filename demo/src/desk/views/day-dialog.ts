// One day: its fields beside its puzzle, which can be played.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { hideAnswer } from '../../shared/clues.js';
import { describeRudeLetters } from '../../shared/rude-words.js';
import { readDay, writeDay, type Day } from 'music-grid/game/days';
import { formatPuzzle, formatRings } from 'music-grid/engine';
import type { Edit } from '../plan/desk.js';
import { longDate, shortDate } from '../plan/dates.js';
import {
  moveDay,
  putBackPublished,
  removeDay,
  setClue,
  setLevel,
  setWord,
  takeBuiltInWords,
  unlockDay,
} from '../plan/edits.js';
import { liveDays, lockedDays, numberOf, weekLevelOn } from '../plan/plan.js';
import { LEVELS, nearestLevel, type PlannedDay } from '../plan/planned-day.js';
import { builtInOn } from '../plan/published.js';
import { showsItsAnswer } from './calendar.js';
import { levelName, renderMessage, renderSelect, renderTextField } from './fields.js';
import type { View } from './view.js';

export function renderDayDialog(view: View): TemplateResult {
  const { openDay, intents } = view;
  return html`<dialog id="day" aria-labelledby="day-heading" @close=${intents.closeDay}>
    ${openDay === undefined ? nothing : keyed(openDay, renderDay(view, openDay))}
  </dialog>`;
}

function renderDay(view: View, day: Day): TemplateResult {
  const { plan, now, message, lastChange, intents } = view;
  const planned = plan.days.get(day);
  const isLocked = lockedDays(plan, now).includes(day);
  return html`<form method="dialog" class="dialog-head">
      <h2 id="day-heading" tabindex="-1" autofocus>No. ${numberOf(plan, day)}, ${longDate(day)}</h2>
      <button type="button" ?disabled=${!lastChange} title=${lastChange ?? nothing} @click=${intents.undo}>Undo</button>
      <button id="close-day">Close</button>
      ${renderMessage(message)}
    </form>
    <div class="columns">
      <div>
        ${renderLock(view, day, isLocked)}
        <fieldset ?disabled=${isLocked}>
          ${renderWord(view, day, planned)} ${renderClue(view, day, planned)}
          ${planned ? renderBoardChoices(view, day, planned) : renderBuiltIn(view, day)}
        </fieldset>
      </div>
      ${planned ? html`${renderTestPlay(view, planned)} ${renderArtworkButtons(view, day, planned)}` : nothing}
    </div>`;
}

function renderLock(
  { plan, now, intents }: View,
  day: Day,
  isLocked: boolean,
): TemplateResult | typeof nothing {
  if (!liveDays(plan, now).includes(day)) return nothing;
  // One button does both jobs, so that it keeps the focus.
  const toggle = (): boolean =>
    isLocked
      ? intents.change(`Unlock ${shortDate(day)}`, (before) => unlockDay(before, day))
      : intents.change(`Put back ${shortDate(day)}`, (before) => putBackPublished(before, day));
  return html`<div class="banner">
    <p>
      ${isLocked ? 'This day is locked, because readers may have played it.' : 'This day is unlocked.'} Those who have begun it
      keep their puzzle, so a change gives your readers two different ones.
    </p>
    <button id="unlock" type="button" @click=${toggle}>${isLocked ? 'Unlock this day' : 'Put back the published puzzle'}</button>
  </div>`;
}

function renderBuiltIn({ plan, intents }: View, day: Day): TemplateResult {
  const take = (): boolean =>
    intents.change('Take the built-in word', (before) => takeBuiltInWords(before, [day]));
  return html`<p>
    Until you give it a word, this day plays the built-in ${builtInOn(plan.settings, day).word}.
    <button id="take-word" type="button" @click=${take}>Put that in the plan</button>
  </p>`;
}

function renderWord(view: View, day: Day, planned?: PlannedDay): TemplateResult {
  const field = renderTextField(view, {
    id: 'day-word',
    label: 'Word',
    value: planned?.word,
    changeLabel: `Change the word of ${shortDate(day)}`,
    editFor: (word) => (plan, now) => setWord(plan, day, word, now),
    onChanged: () => planned?.clue && view.intents.show({ oldClue: planned.clue }),
  });
  const warning = planned && describeRudeLetters(planned.word);
  return html`${field} ${warning ? html`<p class="remark">${warning}</p>` : nothing}`;
}

function renderClue(view: View, day: Day, planned?: PlannedDay): TemplateResult {
  const changeLabel = `Change the clue of ${shortDate(day)}`;
  const editFor =
    (clue: string): Edit =>
    (plan, now) =>
      setClue(plan, day, clue, now);
  // A clue needs a word to belong to. The field is there all the same, so that Tab leads to it from the word.
  const field = renderTextField(view, {
    id: 'day-clue',
    label: 'Clue',
    value: planned?.clue,
    placeholder: planned ? undefined : 'Type the word first',
    readonly: !planned,
    spellcheck: true,
    changeLabel,
    editFor,
  });
  const { oldClue } = view;
  return html`${field}
    ${
      oldClue && planned && !planned.clue
        ? html`<p class="remark">The old word’s clue was “<bdi>${oldClue}</bdi>”.
            <button id="keep-clue" type="button" @click=${() => view.intents.change(changeLabel, editFor(oldClue))}>Keep it</button>
          </p>`
        : nothing
    }
    ${
      planned && showsItsAnswer(planned)
        ? html`<p class="remark">The clue shows the word.
            <button id="hide-answer" type="button"
              @click=${() => view.intents.change(changeLabel, editFor(hideAnswer(planned.clue, planned.word)))}>Put a gap there</button>
          </p>`
        : nothing
    }`;
}

function renderBoardChoices(view: View, day: Day, planned: PlannedDay): TemplateResult {
  const { plan, now, intents } = view;
  const weekLevel = weekLevelOn(plan, day);
  const ownLevels = LEVELS.map((level) => nearestLevel(planned.word, level)).filter(
    ({ level }, index) => level === LEVELS[index],
  );
  const options = ownLevels.map(({ level, difficulty }) => [`${level}`, `${level}, ${difficulty}`] as const);
  const changeLevel = (level: string): boolean =>
    intents.change(`Change the level of ${shortDate(day)}`, (before, time) =>
      setLevel(before, day, Number(level), time),
    );
  const remove = (): boolean =>
    intents.change(`Remove ${planned.word}`, (before, time) => removeDay(before, day, time));
  return html`<div class="beside">
      ${renderSelect({ id: 'day-level', label: 'Level', value: `${planned.level ?? levelName(planned)}`, options, onChange: changeLevel })}
      <button id="deal-again" type="button" @click=${() => intents.dealAgain(day)}>Deal another board</button>
    </div>
    ${
      planned.level && planned.level !== weekLevel
        ? html`<p class="note">
            The week gives this day level ${weekLevel}${ownLevels.some(({ level }) => level === weekLevel) ? '' : ', which this word cannot have'}.
          </p>`
        : nothing
    }
    ${renderMove(view, day, planned)}
    ${liveDays(plan, now).includes(day) ? nothing : html`<button id="remove-day" type="button" @click=${remove}>Remove this word</button>`}`;
}

function renderMove({ plan, intents }: View, day: Day, { word }: PlannedDay): TemplateResult {
  const handleSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    const to = readDay(`${fields.get('to')}`);
    if (to === undefined || to === day)
      return intents.show({ message: { text: 'Choose another date first.', isProblem: true } });
    const other = plan.days.get(to)?.word;
    const text = `${word} is now on ${shortDate(to)}, and ${shortDate(day)} has ${other ?? 'no word'}.`;
    if (
      intents.change(`Move ${word}`, (before, now) => moveDay(before, day, to, fields.has('week-level'), now))
    )
      intents.show({ openDay: undefined, message: { text } });
  };
  return html`<form class="move" @submit=${handleSubmit}>
    <div class="beside">
      <label class="field">Move to <input id="move-to" name="to" type="date" value=${writeDay(day)} /></label>
      <button id="move-day">Move</button>
    </div>
    <label class="tick"><input type="checkbox" name="week-level" /> Deal again at the new weekday’s level</label>
    <p class="note">If that date has a word, the two change places. No other day moves.</p>
  </form>`;
}

function renderArtworkButtons({ intents }: View, day: Day, { puzzle }: PlannedDay): TemplateResult {
  return html`<div>
    <h3 class="minor">Artwork for print, as SVG</h3>
    <div class="actions">
      <button id="save-puzzle" type="button" ?disabled=${!puzzle} @click=${() => intents.saveArtwork(day, 'puzzle')}>Save the puzzle</button>
      <button id="save-solution" type="button" ?disabled=${!puzzle} @click=${() => intents.saveArtwork(day, 'solution')}>Save the solution</button>
    </div>
  </div>`;
}

function renderTestPlay({ plan, hasFailedToDeal }: View, planned: PlannedDay): TemplateResult {
  const { puzzle, clue } = planned;
  if (!puzzle)
    return html`<p class="test-play">${hasFailedToDeal(planned) ? 'No board was found. Deal another, or choose another level.' : 'Making the board…'}</p>`;
  // A new element for each board, so that no letter of the last game stays behind its Undo.
  const grid = html`<music-grid lang=${plan.settings.lang ?? nothing} symbols=${puzzle.symbols.join('')} givens=${formatPuzzle(puzzle)}
    rings=${formatRings(puzzle) ?? nothing} clue=${clue} controls="pad shade step notes undo reset timer reveal"></music-grid>`;
  return html`<div class="test-play">${keyed(puzzle, grid)}</div>`;
}
