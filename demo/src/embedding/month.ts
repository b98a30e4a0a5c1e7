// What an editor's list will do: its bad lines, and the puzzles of the coming month.
import { html, nothing, render, type TemplateResult } from 'lit';
import { previewList } from 'music-grid/daily';
import { createPuzzle, type Embed } from '../embed/embed.js';
import { byId } from '../shared/page.js';

type Preview = ReturnType<typeof previewList>;
type Day = Preview['days'][number];
type ListError = Preview['errors'][number];

const ERRORS_SHOWN = 20;
const DATE = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});
const writeDate = (day: Day): string => DATE.format(new Date(day.date));

export function showMonth(embed: Embed): void {
  const { start, 'time-zone': timeZone } = embed.attributes;
  const { days, errors } = previewList(embed.words, { start, timeZone, locale: embed.lang || undefined });
  // The built-in words stay folded away until asked for: they are the answers of this site's own daily.
  byId<HTMLDetailsElement>('days-shown').open = embed.words.trim() !== '';
  byId('list-status').textContent = summarise(embed, errors);
  byId('list-status').classList.toggle('faulty', errors.length > 0);
  render(errors.slice(0, ERRORS_SHOWN).map(renderError), byId('bad-lines'));
  render(
    days.map((day) => renderDay(day, embed)),
    byId('days'),
  );
}

function summarise({ words }: Embed, { length }: ListError[]): string {
  if (!length)
    return words.trim() ? 'Every line is good.' : 'With no list, each day takes a built-in word of music.';
  const shown = length > ERRORS_SHOWN ? `, of which these are the first ${ERRORS_SHOWN}` : '';
  return `${length} ${length === 1 ? 'thing' : 'things'} to mend${shown}. Until then, readers still get a puzzle every day.`;
}

function renderError({ message, line }: ListError): TemplateResult {
  const button = line
    ? html`<button type="button" @click=${() => selectLine(line)}>Go to line ${line}</button>`
    : nothing;
  return html`<li><span>${message}</span> ${button}</li>`;
}

function selectLine(line: number): void {
  const box = byId<HTMLTextAreaElement>('words');
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  // A box scrolls to its caret as it takes the focus, but not to a selection.
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

function renderDay(day: Day, embed: Embed): TemplateResult {
  const source = day.line === null ? 'built in' : `line ${day.line}`;
  return html`<tr>
    <th scope="row">${writeDate(day)} <span class="note">No. ${day.number}</span></th>
    <td><b dir="auto">${day.word}</b> <span class="note">${source}</span></td>
    <td dir="auto">${day.clue}</td>
    <td class="grade">${day.difficulty}</td>
    <td>
      <button type="button" aria-label="Try ${writeDate(day)}" @click=${() => tryDay(day, embed)}>Try</button>
    </td>
  </tr>`;
}

/** The daily keeps the future locked, so the day's puzzle is shown by itself. */
function tryDay(day: Day, embed: Embed): void {
  const { word, clue, difficulty, seed } = day;
  const puzzle = createPuzzle({
    ...embed,
    tag: 'music-grid',
    words: '',
    attributes: { word, clue, difficulty, seed },
  });
  byId('trial-heading').textContent = `No. ${day.number}, ${writeDate(day)}`;
  byId('trial-board').replaceChildren(puzzle);
  byId<HTMLDialogElement>('trial').showModal();
}
