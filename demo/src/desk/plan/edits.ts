// The changes that an editor makes to a plan. Each returns a new plan or throws a `Refusal`. None moves a day that
// it was not asked to move, and none touches a locked day.
import { readDay, writeDay, type Day } from 'music-grid/game/days';
import { count, longDate } from './dates.js';
import {
  canMoveStart,
  firstFreeDay,
  liveDays,
  lockedDays,
  MAX_DAYS,
  plannedDates,
  weekLevelOn,
  type Plan,
} from './plan.js';
import {
  nearestLevel,
  spellWord,
  tidyClue,
  withoutMarks,
  withRecipe,
  withSpelling,
  type PlannedDay,
} from './planned-day.js';
import { builtInOn, playedOn } from './published.js';
import { Refusal } from './refusal.js';
import { isWebAddress, startOf, type Settings } from './settings.js';

const MAX_HEADING_LENGTH = 60;

export interface NewWord {
  readonly word: string;
  readonly clue: string;
  /** Without a day of its own, a word takes the first that is free. */
  readonly day?: Day;
}

function withDay(plan: Plan, day: Day, planned: PlannedDay | undefined): Plan {
  const days = new Map(plan.days);
  if (planned) days.set(day, planned);
  else days.delete(day);
  return { ...plan, days };
}

function checkInPlan(plan: Plan, day: Day): void {
  const start = startOf(plan.settings);
  if (day < start) throw new Refusal(`${longDate(day)} is before the first day, ${longDate(start)}.`);
  if (day >= start + MAX_DAYS)
    throw new Refusal(
      `A plan holds ${count(MAX_DAYS, 'day')}, so it ends on ${longDate(start + MAX_DAYS - 1)}.`,
    );
}

export function checkEditable(plan: Plan, day: Day, now: number): void {
  checkInPlan(plan, day);
  if (lockedDays(plan, now).includes(day))
    throw new Refusal(`${longDate(day)} is locked, because readers may have played it. Unlock it first.`);
}

function firstSeed(plan: Plan, day: Day): string {
  return `${plan.settings.name ?? ''}/${writeDay(day)}`;
}

/** Whether the day has the level that the week gives it, and not one that the editor chose. */
function followsWeek(plan: Plan, day: Day, { word, level }: PlannedDay): boolean {
  return level === undefined || level === nearestLevel(word, weekLevelOn(plan, day)).level;
}

/** Keeps the board if it has that level already. */
function atLevel(plan: Plan, day: Day, planned: PlannedDay, level: number): PlannedDay {
  if (planned.level === nearestLevel(planned.word, level).level) return planned;
  return withRecipe(planned, planned.word, level, firstSeed(plan, day));
}

function atWeekLevel(plan: Plan, day: Day, planned: PlannedDay): PlannedDay {
  return atLevel(plan, day, planned, weekLevelOn(plan, day));
}

function newDay(plan: Plan, day: Day, { word, clue, day: ownDay }: NewWord): PlannedDay {
  const spelt = spellWord(word, plan.settings.lang);
  const level = nearestLevel(spelt, weekLevelOn(plan, day));
  return {
    word: spelt,
    clue: tidyClue(clue),
    ...level,
    seed: firstSeed(plan, day),
    hasOwnDate: ownDay !== undefined,
  };
}

/** A word with a date takes that day, and the word that was there joins those that take the free days in turn. */
export function addWords(plan: Plan, words: readonly NewWord[], now: number): Plan {
  const days = new Map(plan.days);
  const next = { ...plan, days };
  const displaced: NewWord[] = [];
  for (const word of words) {
    if (word.day === undefined) continue;
    checkEditable(plan, word.day, now);
    const before = days.get(word.day);
    if (before) displaced.push({ word: before.word, clue: before.clue });
    days.set(word.day, newDay(plan, word.day, word));
  }

  let day = firstFreeDay(next, now);
  for (const word of [...displaced, ...words.filter((each) => each.day === undefined)]) {
    while (days.has(day)) day++;
    checkInPlan(plan, day);
    days.set(day, newDay(plan, day, word));
  }
  return next;
}

/** Puts a word on a day, in place of any that was there and of its clue. */
export function setWord(plan: Plan, day: Day, word: string, now: number): Plan {
  checkEditable(plan, day, now);
  const before = plan.days.get(day);
  const added = newDay(plan, day, { word, clue: '', day });
  if (!before) return withDay(plan, day, added);
  if (before.word === added.word) return plan;
  if (withoutMarks(before.word) === withoutMarks(added.word))
    return withDay(plan, day, withSpelling(before, added.word));
  const level = followsWeek(plan, day, before) ? weekLevelOn(plan, day) : (before.level as number);
  return withDay(plan, day, withRecipe({ ...before, clue: '' }, added.word, level, added.seed));
}

function changeDay(
  plan: Plan,
  day: Day,
  now: number,
  change: (planned: PlannedDay) => PlannedDay | undefined,
): Plan {
  checkEditable(plan, day, now);
  const planned = plan.days.get(day);
  if (!planned) throw new Refusal('Give the day its word first.');
  return withDay(plan, day, change(planned));
}

export function setClue(plan: Plan, day: Day, clue: string, now: number): Plan {
  return changeDay(plan, day, now, (planned) => ({ ...planned, clue: tidyClue(clue) }));
}

export function setLevel(plan: Plan, day: Day, level: number, now: number): Plan {
  return changeDay(plan, day, now, (planned) => atLevel(plan, day, planned, level));
}

export function dealAgain(plan: Plan, day: Day, seed: string, now: number): Plan {
  return changeDay(plan, day, now, (planned) =>
    withRecipe(planned, planned.word, planned.level ?? weekLevelOn(plan, day), seed),
  );
}

export function removeDay(plan: Plan, day: Day, now: number): Plan {
  return changeDay(plan, day, now, () => undefined);
}

/** Swaps the day with whatever is on the other date. With `takesWeekLevel` both get the level of their new weekday. */
export function moveDay(plan: Plan, from: Day, to: Day, takesWeekLevel: boolean, now: number): Plan {
  checkEditable(plan, from, now);
  checkEditable(plan, to, now);
  const arriving = (day: Day, planned?: PlannedDay): PlannedDay | undefined =>
    planned && takesWeekLevel ? atWeekLevel(plan, day, planned) : planned;
  const moved = arriving(to, plan.days.get(from));
  const swapped = withDay(plan, from, arriving(from, plan.days.get(to)));
  return withDay(swapped, to, moved && { ...moved, hasOwnDate: true });
}

export function unlockDay(plan: Plan, day: Day): Plan {
  return { ...plan, unlocked: [...plan.unlocked, day] };
}

/** Gives a day its published puzzle again, and locks it. A word that would drop out of the plan waits for another day. */
export function putBackPublished(plan: Plan, day: Day): Plan {
  if (!plan.published) return plan;
  const replaced = plan.days.get(day);
  const restored = withDay(plan, day, playedOn(plan.published, day).planned);
  const isDropped = replaced && ![...restored.days.values()].some(({ word }) => word === replaced.word);
  const locked = { ...restored, unlocked: plan.unlocked.filter((each) => each !== day) };
  return withWaiting(locked, isDropped ? [replaced] : []);
}

/** Adds words to the box of those that have no day. */
export function withWaiting(plan: Plan, words: readonly NewWord[]): Plan {
  if (words.length === 0) return plan;
  return {
    ...plan,
    waitingWords: [plan.waitingWords.trimEnd(), ...words.map(writeLine)].join('\n').trimStart(),
  };
}

/** A word as a line of a list. */
export function writeLine({ word, clue, day }: NewWord): string {
  return `${day === undefined ? '' : `${writeDay(day)} `}${word}${clue && `: ${clue}`}`;
}

/** Makes the built-in words that these days would play days of the plan, so that they can be printed. */
export function takeBuiltInWords(plan: Plan, dates: readonly Day[]): Plan {
  const free = dates.filter((day) => !plan.days.has(day));
  for (const day of free) checkInPlan(plan, day);
  const added = free.map((day) => [day, builtInOn(plan.settings, day)] as const);
  return { ...plan, days: new Map([...plan.days, ...added]) };
}

/** Live days keep their puzzles, even if they are unlocked. So do days whose level the editor chose. */
export function setWeekLevels(plan: Plan, week: readonly number[], now: number): Plan {
  const next = { ...plan, settings: { ...plan.settings, levels: week.join(' ') } };
  const live = new Set(liveDays(plan, now));
  const days = new Map(plan.days);
  for (const [day, planned] of plan.days) {
    if (!live.has(day) && followsWeek(plan, day, planned)) days.set(day, atWeekLevel(next, day, planned));
  }
  return { ...next, days };
}

/** The words follow the first day in their order, but for those with a date of their own from then on. */
export function setStart(plan: Plan, text: string, now: number): Plan {
  const start = readDay(text);
  if (start === undefined) throw new Refusal('The first day must be a whole date.');
  if (!canMoveStart(plan, now)) throw new Refusal('The daily has begun, so its first day must stay.');

  const stays = (day: Day, planned: PlannedDay): boolean => Boolean(planned.hasOwnDate) && day >= start;
  const days = new Map([...plan.days].filter(([day, planned]) => stays(day, planned)));
  const next = { ...plan, days, settings: { ...plan.settings, start: writeDay(start) } };
  let free = start;
  for (const day of plannedDates(plan)) {
    const planned = plan.days.get(day) as PlannedDay;
    if (stays(day, planned)) continue;
    while (days.has(free)) free++;
    days.set(free, followsWeek(plan, day, planned) ? atWeekLevel(next, free, planned) : planned);
  }
  for (const day of days.keys()) checkInPlan(next, day);
  return next;
}

/** People leave out the `https://`, without which a message would not show the address as a link. */
function wholeAddress(text: string): string {
  const address = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(text) ? text : `https://${text}`;
  if (/\s/.test(address) || text.startsWith('/') || !isWebAddress(address))
    throw new Refusal('The address to share must be that of a web page, such as https://example.org/puzzle.');
  return address;
}

/** Takes the folder's address, or that of a script in it, which is what a site shows after an upload. */
function folderAddress(text: string): string {
  if (!isWebAddress(text) || /[\\?#]/.test(text))
    throw new Refusal('The folder must be an address on the web, such as /uploads/.');
  const address = /^[\w-]+(\.[\w-]+)+\//.test(text) ? `https://${text}` : text;
  return address.replace(/[^/]+\.js$/, '').replace(/[^/]$/, '$&/');
}

export function setSettings(plan: Plan, changes: Partial<Omit<Settings, 'start' | 'levels'>>): Plan {
  if ('name' in changes && plan.published) throw new Refusal('A published daily keeps its name.');
  if ('name' in changes && !changes.name) throw new Refusal('A new daily needs a name of its own.');
  const { heading = '', 'share-url': shareUrl, 'script-folder': folder } = changes;
  if ([...heading].length > MAX_HEADING_LENGTH)
    throw new Refusal(`A heading has ${MAX_HEADING_LENGTH} characters at most.`);
  const addresses = {
    ...(shareUrl && { 'share-url': wholeAddress(shareUrl) }),
    ...(folder && { 'script-folder': folderAddress(folder) || undefined }),
  };
  return { ...plan, settings: { ...plan.settings, ...changes, ...addresses } };
}
