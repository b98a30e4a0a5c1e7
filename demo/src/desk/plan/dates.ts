// Dates as the desk writes them for the editor.
import { toDate, type Day } from 'music-grid/game/days';

function formatter(options: Intl.DateTimeFormatOptions): (day: Day) => string {
  const format = new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
  // Browsers differ in whether they put a comma after the weekday.
  return (day) => format.format(toDate(day)).replace(',', '');
}

/** "Mon 4 Jan" */
export const shortDate = formatter({ weekday: 'short', day: 'numeric', month: 'short' });
/** "4 Jan 2027" */
export const dateWithYear = formatter({ dateStyle: 'medium' });
/** "Monday 4 January 2027" */
export const longDate = formatter({ dateStyle: 'full' });
/** "January 2027" */
export const monthName = formatter({ month: 'long', year: 'numeric' });

/** "1 day", "2 days" */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en-GB')} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Names up to four days, and gives the span of more. They must be in order. */
export function listDates(days: readonly Day[]): string {
  if (days.length <= 4) return days.map(dateWithYear).join(', ');
  return `${count(days.length, 'day')} from ${dateWithYear(days[0])} to ${dateWithYear(days[days.length - 1])}`;
}

/** Every day from `first` to `last`, both included. */
export function daysFrom(first: Day, last: Day): Day[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
