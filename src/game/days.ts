/** A date, as whole days since 1970-01-01. It belongs to no time zone, so tomorrow is always `day + 1`. */
export type Day = number;

export const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** Months count from 1. A month or a day out of range runs on into the next. */
function dayOf(year: number, month: number, dayOfMonth: number): Day {
  return Date.UTC(year, month - 1, dayOfMonth) / DAY_MS;
}

/** The day's first moment in UTC, which is the zone to format it in. */
export function toDate(day: Day): Date {
  return new Date(day * DAY_MS);
}

export function writeDay(day: Day): string {
  return toDate(day).toISOString().slice(0, 10);
}

/** Reads a date that has its year first. Undefined for any other text, and for a date such as 30 February. */
export function readDay(text: string): Day | undefined {
  const match = /^([1-9]\d{3})[-/.](\d\d?)[-/.](\d\d?)$/.exec(
    text
      .normalize('NFKC')
      .replace(/\p{Dash}/gu, '-')
      .trim(),
  );
  if (!match) return undefined;
  const [year, month, dayOfMonth] = match.slice(1).map(Number);
  const day = dayOf(year, month, dayOfMonth);
  return toDate(day).getUTCMonth() + 1 === month ? day : undefined;
}

/** 0 for Monday, up to 6 for Sunday. */
export function weekday(day: Day): number {
  return (toDate(day).getUTCDay() + 6) % 7;
}

export function mondayOf(day: Day): Day {
  return day - weekday(day);
}

/** The first of the day's month, or of a month that many later. */
export function firstOfMonth(day: Day, monthsLater: number = 0): Day {
  const date = toDate(day);
  return dayOf(date.getUTCFullYear(), date.getUTCMonth() + 1 + monthsLater, 1);
}

/** The same day of another month, or its last if that month is too short. */
export function addMonths(day: Day, months: number): Day {
  return Math.min(firstOfMonth(day, months) + day - firstOfMonth(day), firstOfMonth(day, months + 1) - 1);
}

/** Gives the day on which a moment falls. With `firstHour`, the hours before that one belong to the day before. */
export type Zone = (time: number, firstHour?: number) => Day;

export const PLAYERS_ZONE: Zone = (time, firstHour = 0) => {
  const date = new Date(time);
  const day = dayOf(date.getFullYear(), date.getMonth() + 1, date.getDate());
  return date.getHours() < firstHour ? day - 1 : day;
};

/**
 * Of the names of three letters, only these are in the IANA database. Chrome and Safari also take some that Firefox
 * refuses, such as PST and the names under SystemV, and take others for places that nobody means: BST for Dhaka.
 */
const DISPUTED_ZONE =
  /^((?!CET|EET|EST|GMT|HST|MET|MST|PRC|ROC|ROK|UCT|UTC|WET)[A-Z]{3}|Factory|SystemV\/.*|US\/Pacific-New|Canada\/East-Saskatchewan)$/i;

/** Throws a `RangeError` for a name that is not a time zone's, or not the same one's in every browser. */
export function namedZone(timeZone: string): Zone {
  if (DISPUTED_ZONE.test(timeZone)) throw new RangeError(`${timeZone} is not an IANA time zone.`);
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: 'numeric',
    day: 'numeric',
    hour: 'numeric',
    hourCycle: 'h23',
  });
  return (time, firstHour = 0) => {
    const parts = Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value]));
    const day = dayOf(Number(parts.year), Number(parts.month), Number(parts.day));
    return Number(parts.hour) < firstHour ? day - 1 : day;
  };
}

/** Rounded up. It is found by binary search, since a day may have 23 or 25 hours, and may have no midnight at all. */
export function minutesToNextDay(zone: Zone, time: number): number {
  const today = zone(time);
  const thisMinute = Math.floor(time / MINUTE_MS);
  let tooFew = 0;
  let enough = 48 * 60;
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (zone((thisMinute + middle) * MINUTE_MS) > today) enough = middle;
    else tooFew = middle;
  }
  return enough;
}
