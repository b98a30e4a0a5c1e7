import { formatTime } from '../element/wording/time.js';
import { mondayOf, type Day } from '../game/days.js';
import { formatUnit } from './format-dates.js';
import type { Outcome, Result } from '../formats/daily-result.js';
import type { Results } from './results.js';
import type { Wording } from './wording.js';

/** The marks differ in shape, for readers who cannot tell their colours apart. */
const MARKS: Record<Outcome, string> = { 'on-time': '🟩', late: '🟡', revealed: '⬜', begun: '⬜' };

export interface ResultToShare {
  /** The game's name. */
  readonly heading: string;
  readonly day: Day;
  readonly number: number;
  readonly result: Result;
  readonly results: Results;
  readonly streak: number;
  /** Empty for none. */
  readonly url: string;
}

/** A few lines about a finished day. They hold no letter, clue or wall, so they give nothing away. */
export function shareText(shared: ResultToShare, wording: Wording): string {
  const { heading, day, number, result, results, streak, url } = shared;
  const { say, locale } = wording;
  const title = `${heading} ${say('daily-number', { number })}`;
  const effort = `⏱️ ${formatTime(result.seconds)} · ${describeHelp(result, wording)}`;
  const streakNote = `🔥 ${say('daily-share-streak', { days: formatUnit(locale, streak, 'day') })}`;
  const lines = [
    `🎵 ${title} · ${describeLevel(result, wording)}`,
    result.outcome === 'revealed' ? `👀 ${say('daily-revealed')}` : effort,
    result.outcome === 'on-time' && streak > 0
      ? `${weekSoFar(results, day)} ${streakNote}`
      : weekSoFar(results, day),
    url,
  ];
  return lines.join('\n').trimEnd();
}

/** The puzzle's level, or its grade if it has none. */
export function describeLevel(
  { level, difficulty }: Pick<Result, 'level' | 'difficulty'>,
  { say }: Wording,
): string {
  return level ? say('daily-level', { level }) : say(`daily-${difficulty}`);
}

/** Up to this many steps are a little help. */
const FEW_STEPS = 3;

/** The title of the result panel. It says "Bravo!" only if the puzzle was solved without help. */
export function describeFinish({ outcome, hintLevel, stepsShown }: Result, { say }: Wording): string {
  if (outcome === 'revealed') return say('daily-answer');
  if (stepsShown > FEW_STEPS || hintLevel === 'letters') return say('daily-solved-with-help');
  return say(stepsShown > 0 || hintLevel === 'count' ? 'daily-solved-little-help' : 'daily-well-done');
}

export function describeHelp({ outcome, hintLevel, stepsShown }: Result, { say, locale }: Wording): string {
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
