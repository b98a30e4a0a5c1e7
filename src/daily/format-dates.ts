// Dates, durations and counts in a language, by Intl.
import { toDate, type Day } from '../game/days.js';

const DATE_STYLES = {
  short: { weekday: 'short', day: 'numeric', month: 'short' },
  full: { dateStyle: 'full' },
  month: { month: 'long', year: 'numeric' },
  shortMonth: { month: 'short' },
  weekday: { weekday: 'long' },
  initial: { weekday: 'narrow' },
} as const;

export function formatDay(locale: string, day: Day, style: keyof typeof DATE_STYLES): string {
  // The calendar's pages are Gregorian months in every language.
  return toDate(day).toLocaleDateString(locale, {
    ...DATE_STYLES[style],
    timeZone: 'UTC',
    calendar: 'gregory',
  });
}

export function formatUnit(locale: string, count: number, unit: 'day' | 'hour' | 'minute'): string {
  return count.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
}

/** "5 hours, 12 minutes". */
export function formatWait(locale: string, minutes: number): string {
  const parts = [
    ...(minutes >= 60 ? [formatUnit(locale, Math.floor(minutes / 60), 'hour')] : []),
    ...(minutes % 60 > 0 ? [formatUnit(locale, minutes % 60, 'minute')] : []),
  ];
  return new Intl.ListFormat(locale, { type: 'unit' }).format(parts);
}
