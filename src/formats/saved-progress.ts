// A player's progress as text, as docs/formats.md describes it. It is short enough for a message, and has none of the
// quotes, stars or spaces that chat and mail programs change.
import { readTexts, writeTexts } from './day-code.js';
import { checksum } from './checksum.js';
import { DigitReader, DigitWriter } from './digits.js';
import { readDay, type Day } from '../game/days.js';
import { GRADES, LEVELS, STORED_HINT_LEVELS, STORED_OUTCOMES, type Result } from './daily-result.js';

const VERSION = 1;

/** Some twenty years of fixed days, which are the longest. */
export const MAX_PROGRESS_LENGTH = 1_000_000;

/** Reading a record takes time with the square of its length. No real one comes near this. */
const MAX_RECORD_LENGTH = 30_000;

/** As much of a clue as `readTexts` takes. */
const MAX_CLUE_LENGTH = 10_000;

const EARLIEST_DAY = readDay('1000-01-01') as Day;
const LATEST_DAY = readDay('9999-12-31') as Day;

/** The version, the records, and the check. It is searched for, so a greeting around it does no harm. */
const FRAME = /MusicGrid(\d+),([\w,+]*)(?:=(\w{7}))?/;

/** White space, and whatever else a mail program may put between the characters, such as `>`. */
const FILLER = /[^0-9A-Za-z,+=]/g;

/** The daily's built-in words. A day with one of them is stored as its place in this list. */
type KnownWords = readonly { readonly word: string; readonly clue: string }[];

export interface DayProgress {
  readonly day: Day;
  readonly result: Result;
  /** The saved game of a day under way; else empty. */
  readonly board: string;
}

export interface Progress {
  readonly name: string;
  readonly start: Day;
  /** In the order of their dates. */
  readonly days: readonly DayProgress[];
}

function checksumOf(records: string): string {
  return checksum(records).toString(36).padStart(7, '0');
}

export function writeProgress({ name, start, days }: Progress, known: KnownWords): string {
  const header = new DigitWriter();
  const firstDay = days[0]?.day ?? start;
  for (const day of [start, firstDay]) header.count(day - EARLIEST_DAY);
  writeTexts(header, [name]);
  const dayRecords = days.map((each, index) =>
    writeRecord(each, each.day - (days[index - 1]?.day ?? firstDay), known),
  );
  const records = [header, ...dayRecords].join(',');
  return `MusicGrid${VERSION},${records}=${checksumOf(records)}`;
}

function writeRecord({ result, board }: DayProgress, daysOn: number, known: KnownWords): string {
  const writer = new DigitWriter();
  writer.count(daysOn);
  writer.choice(STORED_OUTCOMES.indexOf(result.outcome), STORED_OUTCOMES.length);
  writer.choice(GRADES.indexOf(result.difficulty), GRADES.length);
  writer.choice(result.level ?? 0, LEVELS.length + 1);
  writer.choice(STORED_HINT_LEVELS.indexOf(result.hintLevel), STORED_HINT_LEVELS.length);
  writer.flag(result.begunLate === true);
  for (const count of [result.seconds, result.stepsShown, result.mistakes]) writer.count(count);

  const { word, clue, code } = result;
  const builtIn = known.findIndex((entry) => entry.word === word && (!clue || entry.clue === clue));
  writer.count(builtIn + 1);
  writer.flag(builtIn >= 0 && clue !== '');
  const texts = builtIn < 0 ? [board, word, clue.slice(0, MAX_CLUE_LENGTH)] : [board];
  if (texts.some(Boolean)) writeTexts(writer, texts);
  return code ? `${writer}+${code}` : `${writer}`;
}

/** The progress that the text holds, or why it cannot be read. */
export function readProgress(
  text: string,
  known: KnownWords,
): Progress | 'too-long' | 'later-version' | 'bad-progress' {
  if (text.length > MAX_PROGRESS_LENGTH) return 'too-long';
  const [, version, records, check] = FRAME.exec(text.replace(FILLER, '')) ?? [];
  if (Number(version) > VERSION) return 'later-version';
  if (!check || check !== checksumOf(records)) return 'bad-progress';
  try {
    return readRecords(records.split(','), known);
  } catch (error) {
    if (error instanceof RangeError) return 'bad-progress';
    throw error;
  }
}

function readRecords([headerRecord, ...dayRecords]: string[], known: KnownWords): Progress {
  const header = openRecord(headerRecord);
  const readDate = (): Day => EARLIEST_DAY + header.count(LATEST_DAY - EARLIEST_DAY);
  const [start, firstDay] = [readDate(), readDate()];
  const [name = ''] = readTexts(header, 1);
  const days: DayProgress[] = [];
  for (const record of dayRecords) days.push(readRecord(record, days.at(-1)?.day ?? firstDay, known));
  return { name, start, days };
}

function openRecord(digits: string): DigitReader {
  if (digits.length > MAX_RECORD_LENGTH) throw new RangeError('A record is too long.');
  return new DigitReader(digits);
}

function readRecord(record: string, dayBefore: Day, known: KnownWords): DayProgress {
  const [digits, code] = record.split('+');
  const reader = openRecord(digits);
  const day = dayBefore + reader.count(LATEST_DAY - dayBefore);
  const outcome = STORED_OUTCOMES[reader.choice(STORED_OUTCOMES.length)];
  const difficulty = GRADES[reader.choice(GRADES.length)];
  const level = reader.choice(LEVELS.length + 1) || undefined;
  const hintLevel = STORED_HINT_LEVELS[reader.choice(STORED_HINT_LEVELS.length)];
  const begunLate = reader.flag() || undefined;
  const [seconds, stepsShown, mistakes] = Array.from({ length: 3 }, () =>
    reader.count(Number.MAX_SAFE_INTEGER),
  );

  const builtIn = known[reader.count(known.length) - 1];
  const builtInClue = reader.flag() ? builtIn?.clue : '';
  // Where no texts were written, this reads an empty list.
  const [board = '', word = builtIn?.word ?? '', clue = builtInClue ?? ''] = readTexts(reader, 3);
  const counts = { seconds, hintLevel, stepsShown, mistakes };
  return { day, result: { outcome, ...counts, word, clue, difficulty, level, code, begunLate }, board };
}
