import { mondayOf, type Day } from './days.js';
import { formatTime, formatUnit } from './formats.js';
import type { Outcome, Result, Results } from './results.js';
import type { Voice } from './voice.js';

/** Shapes differ as well as colours. */
const MARKS: Record<Outcome, string> = { 'on-time': '🟩', late: '🟡', revealed: '⬜', begun: '⬜' };

export interface Sharing {
  readonly day: Day;
  readonly number: number;
  readonly result: Result;
  readonly results: Results;
  readonly streak: number;
  /** Empty for none. */
  readonly url: string;
}

/** A few lines about a finished day. They hold no letter, clue or wall, so they give nothing away. */
export function shareText({ day, number, result, results, streak, url }: Sharing, voice: Voice): string {
  const { say, locale } = voice;
  const title = `${say('daily-name')} ${say('daily-number', { number })}`;
  const effort = `⏱️ ${formatTime(result.seconds)} · ${describeHelp(result, voice)}`;
  const streakNote = `🔥 ${say('daily-share-streak', { days: formatUnit(locale, streak, 'day') })}`;
  const lines = [
    `🎵 ${title} · ${say(`daily-${result.difficulty}`)}`,
    result.outcome === 'revealed' ? `👀 ${say('daily-revealed')}` : effort,
    result.outcome === 'on-time' && streak > 0
      ? `${weekSoFar(results, day)} ${streakNote}`
      : weekSoFar(results, day),
    url,
  ];
  return lines.join('\n').trimEnd();
}

export function describeHelp({ outcome, hintLevel, stepsShown }: Result, { say, locale }: Voice): string {
  if (outcome === 'revealed') return say('daily-revealed');
  const used = [
    ...(hintLevel === 'none' ? [] : [say(`daily-used-${hintLevel}`)]),
    ...(stepsShown > 0 ? [say('daily-used-steps', { count: stepsShown.toLocaleString(locale) })] : []),
  ];
  return used.join(' · ') || say('daily-no-help');
}

/** A mark for each day from Monday. */
function weekSoFar(results: Results, day: Day): string {
  let marks = '';
  for (let each = mondayOf(day); each <= day; each++) marks += MARKS[results.get(each)?.outcome ?? 'begun'];
  return marks;
}
