// Dates as people and spreadsheets write them: 2027-01-04, 4 Jan 2027, Jan 14, 04/01/2027.
import { quote, type Questions } from './questions.js';

export interface WrittenDate {
  readonly text: string;
  readonly year?: number;
  readonly month: number;
  readonly day: number;
  /** True of 04/01/2027. Its numbers are noted with the day first, until the whole list shows which comes first. */
  readonly hasOpenOrder: boolean;
}

const LANGUAGES = ['en', 'de', 'es', 'fr', 'it', 'nl', 'pt', 'ar'];

/** The long and short names of those dates in each language, with their numbers from 1. */
function namesOf(unit: 'month' | 'weekday', dates: readonly number[]): Map<string, number> {
  const formats = LANGUAGES.flatMap((language) =>
    ['long', 'short'].map((style) => new Intl.DateTimeFormat(language, { [unit]: style, timeZone: 'UTC' })),
  );
  const nameOf = (format: Intl.DateTimeFormat, date: number): string =>
    format.format(date).toLowerCase().replace('.', '');
  return new Map(formats.flatMap((format) => dates.map((date, index) => [nameOf(format, date), index + 1])));
}

const MONTHS = namesOf(
  'month',
  Array.from({ length: 12 }, (_, month) => Date.UTC(2027, month)),
)
  // Spreadsheets write these, whatever the browser's own short names are.
  .set('sep', 9)
  .set('sept', 9)
  .set('mrz', 3);
const WEEKDAYS = namesOf(
  'weekday',
  Array.from({ length: 7 }, (_, day) => Date.UTC(2027, 0, day)),
);

const WEEKDAY = `(?:(?:${[...WEEKDAYS.keys()].join('|')}|tues|thurs?)\\.?,? )?`;
const MONTH_NAME = `(?<name>${[...MONTHS.keys()].join('|')})(?!\\p{L})\\.?`;
const DAY = '(?<day>\\d\\d?)(?:st|nd|rd|th|er)?';
const YEAR = '(?<year>2[01]\\d\\d)';
const SHORT_YEAR = '(?<year>(?:2[01])?\\d\\d)';
const MARK = '[\\p{Pd}/.]';
const TIME = '(?:[ T]\\d\\d?:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?: ?[ap]m|Z|[+-]\\d\\d:\\d\\d)?)?';

const FORMS = [
  `${YEAR}(?:${MARK}|年)(?<month>\\d\\d?)(?:${MARK}|月)${DAY}日?`,
  `${DAY}${MARK} ?(?<second>\\d\\d?)${MARK} ?${YEAR}`,
  `${DAY}${MARK}(?<second>\\d\\d?)${MARK}${SHORT_YEAR}`,
  `${DAY}(?:/|\\.(?=\\d+\\.))(?<second>\\d\\d?)\\.?`,
  `${DAY}[-/]${MONTH_NAME}(?:[-/]${SHORT_YEAR})?`,
  `${DAY}\\.? ?(?:of |de )?${MONTH_NAME}(?:,? (?:de )?${YEAR})?`,
  `${MONTH_NAME}[ -]${DAY}(?:(?:, ?|[ -])${YEAR})?`,
].map((form) => new RegExp(`^${WEEKDAY}${form}${TIME}(?![\\p{L}\\p{N}/])`, 'iu'));

/** The date that the text starts with. It may be one that does not exist, such as 30 February. */
export function dateAtStart(text: string): WrittenDate | undefined {
  const match = FORMS.map((form) => form.exec(text)).find(Boolean);
  if (!match?.groups) return undefined;
  const { year, month, name, second, day } = match.groups;
  return {
    text: match[0],
    year: year ? Number(year.padStart(4, '20')) : undefined,
    month: name ? (MONTHS.get(name.toLowerCase()) as number) : Number(month ?? second),
    day: Number(day),
    hasOpenOrder: second !== undefined,
  };
}

export function isDate(text: string): boolean {
  return dateAtStart(text)?.text === text;
}

export function isWeekday(text: string): boolean {
  return WEEKDAYS.has(text.toLowerCase());
}

/** As in 2027-01-04; undefined if there is no such day. */
function isoDate(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : undefined;
}

function dayAndMonth(day: number, month: number): string {
  return new Date(2028, month - 1, day).toLocaleDateString('en-GB', { day: 'numeric', month: 'long' });
}

function couldBeEitherWay({ hasOpenOrder, day, month }: WrittenDate): boolean {
  return hasOpenOrder && day !== month && [day, month].every((number) => number >= 1 && number <= 12);
}

/** Whether the day or the month comes first in the list's dates. One such as 25/01/2027 settles it for all. */
function findOrder(dates: readonly WrittenDate[], questions: Questions): string | undefined {
  const open = dates.filter(({ hasOpenOrder }) => hasOpenOrder);
  const hasDayFirst = open.some(({ day, month }) => day > 12 && month <= 12);
  const hasMonthFirst = open.some(({ day, month }) => month > 12 && day <= 12);
  if (hasDayFirst !== hasMonthFirst) return hasDayFirst ? 'day' : 'month';
  const doubtful = open.find(couldBeEitherWay);
  if (!doubtful) return undefined;
  const { text, day, month } = doubtful;
  const labels = {
    day: `${dayAndMonth(day, month)}: the day comes first`,
    month: `${dayAndMonth(month, day)}: the month comes first`,
  };
  // Countries that write dates with dots put the day first.
  const guess = /\d\. ?\d/.test(text) ? 'day' : undefined;
  return questions.ask('date-order', `Which day is ${quote(text)}?`, labels, guess);
}

/** The day that each text names, or why it names none. A date without a year is the next one from `firstDay` on. */
export function readDates(
  texts: readonly (string | undefined)[],
  firstDay: string,
  questions: Questions,
): { date?: string; problem?: string }[] {
  const dates = texts.map((text) => (text && isDate(text) ? dateAtStart(text) : undefined));
  const order = findOrder(
    dates.filter((date) => date !== undefined),
    questions,
  );
  const firstYear = parseInt(firstDay);

  return texts.map((text, index) => {
    if (!text) return {};
    const written = dates[index];
    const noDate = { problem: `${quote(text)} is not a date. Write it as 2027-01-04 or 4 Jan 2027.` };
    if (!written) return noDate;
    if (couldBeEitherWay(written) && !order) {
      return { problem: `Say whether the day or the month comes first in ${quote(text)}.` };
    }
    const isMonthFirst = couldBeEitherWay(written)
      ? order === 'month'
      : written.hasOpenOrder && written.month > 12;
    const [month, day] = isMonthFirst ? [written.day, written.month] : [written.month, written.day];
    const date = written.year
      ? isoDate(written.year, month, day)
      : [firstYear, firstYear + 1]
          .map((year) => isoDate(year, month, day))
          .find((each) => each && each >= firstDay);
    return date ? { date } : { problem: `${quote(text)} is not a day in the calendar.` };
  });
}
