// Version 1 held only a seed for a day whose board was not made yet, and that seed now deals another board.
import { PuzzleError } from 'music-grid/engine';
import { writeDayCode } from 'music-grid/formats/day-code';
import { parseJson } from 'music-grid/formats/json';
import { readDay, type Day } from 'music-grid/game/days';
import * as v from 'valibot';
import { artworkChecksum } from '../../desk/plan/plan.js';
import { LEVELS } from '../../desk/plan/planned-day.js';
import { Refusal } from '../../desk/plan/refusal.js';

/** Only what the upgrade reads. The reader of the present version checks the rest. */
const FileSchema = v.looseObject({
  version: v.literal(1),
  settings: v.looseObject({
    start: v.string(),
    heading: v.optional(v.string()),
    lang: v.optional(v.string()),
  }),
  days: v.array(v.unknown()),
  printed: v.record(v.string(), v.string()),
});

const SeededDay = v.looseObject({
  word: v.string(),
  clue: v.string(),
  level: v.optional(v.picklist(LEVELS)),
  difficulty: v.picklist(['easy', 'medium', 'hard', 'expert']),
  seed: v.string(),
});

async function withCode(day: unknown): Promise<unknown> {
  if (!v.is(SeededDay, day)) return day;
  const { word, clue, level, difficulty, seed } = day;
  const { dealAsVersion1 } = await import('../seeds-v1/deal.js').catch(() => {
    throw new Refusal('A part of the desk that this plan needs could not be loaded. Reload this page.');
  });
  try {
    const puzzle = await dealAsVersion1({ word, level, difficulty, seed });
    return { ...day, code: writeDayCode({ puzzle, clue, level, difficulty }) };
  } catch (error) {
    // Such a day had no board then either.
    if (error instanceof PuzzleError || error instanceof RangeError) return { ...day, level: level ?? 1 };
    throw error;
  }
}

/** A file of version 1 as one of version 2, with the boards that it showed. Any other text is given back as it is. */
export async function upgradeVersion1(text: string): Promise<string> {
  const file = parseJson(text.trim());
  if (!v.is(FileSchema, file)) return text;
  const days = [];
  for (const day of file.days) days.push(await withCode(day));
  const printed = Object.entries(file.printed).map(([date, code]) => [
    date,
    artworkChecksum(file.settings, readDay(date) as Day, code),
  ]);
  return JSON.stringify({
    ...file,
    version: 2,
    days,
    printed: Object.fromEntries(printed),
    earlierPublished: [],
  });
}
