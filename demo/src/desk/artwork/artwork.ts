// The files for print: each day's puzzle and solution in the daily's language, and a zip of them.
import { strToU8, zipSync } from 'fflate';
import { drawPuzzleArtwork, drawSolutionArtwork } from './newspaper.js';
import { writeDay, type Day } from 'music-grid/game/days';
import { DAILY_MESSAGES } from 'music-grid/daily/messages';
import { DEFAULT_MESSAGES, type Say } from 'music-grid/element/wording/messages';
import type { Puzzle } from 'music-grid/engine';
import { findTranslation } from 'music-grid/i18n/registry';
import { createTranslator } from 'music-grid/i18n/translator';
import { hasWalls } from '../../shared/puzzle-facts.js';
import { numberOf, type Plan } from '../plan/plan.js';
import { isDealt } from '../plan/planned-day.js';

const ARTWORK_KINDS = ['puzzle', 'solution'] as const;
export type ArtworkKind = (typeof ARTWORK_KINDS)[number];

/** Paper cannot refuse a wrong letter, so it must say that short diagonals count too. */
function sayRules(say: Say, puzzle: Puzzle): string {
  const sentences = [say('help-straight'), say('help-diagonal')];
  if (hasWalls(puzzle)) sentences.push(say('rule-walls'));
  if (hasWalls(puzzle) || puzzle.symbols.length > puzzle.size) sentences.push(say('rule-spare'));
  return [...sentences, say('help-rings')].join(' ');
}

/** An SVG document. Undefined for a day that has no board. */
export function drawArtwork(plan: Plan, day: Day, kind: ArtworkKind): string | undefined {
  const planned = plan.days.get(day);
  if (!isDealt(planned)) return undefined;
  const { puzzle, word, clue, level, difficulty } = planned;
  const translation = findTranslation(plan.settings.lang ?? '');
  const sayForGrid = createTranslator(DEFAULT_MESSAGES, translation, {});
  const say = createTranslator(DAILY_MESSAGES, translation, {});
  const name = `${plan.settings.heading || say('daily-name')} ${say('daily-number', { number: numberOf(plan, day) })}`;

  if (kind === 'solution')
    return drawSolutionArtwork({ puzzle, word, title: `${name} · ${say('daily-answer')}` });
  const title = `${name} · ${level ? say('daily-level', { level }) : say(`daily-${difficulty}`)}`;
  const rules = sayRules(sayForGrid, puzzle);
  return drawPuzzleArtwork({ puzzle, title, clue, lettersLabel: sayForGrid('pad'), rules });
}

/** The name holds no word, since files pass through many hands before their day. */
export function artworkFileName(day: Day, kind: ArtworkKind): string {
  return `${writeDay(day)}-${kind}.svg`;
}

/** The paper of the first of these days prints the solution of the day before, so the zip has that too. */
export function zipArtwork(plan: Plan, dates: readonly Day[]): Uint8Array {
  const files: Record<string, Uint8Array> = {};
  const add = (day: Day, kind: ArtworkKind): void => {
    const svg = drawArtwork(plan, day, kind);
    if (svg) files[artworkFileName(day, kind)] = strToU8(svg);
  };
  add(dates[0] - 1, 'solution');
  for (const day of dates) for (const kind of ARTWORK_KINDS) add(day, kind);
  return zipSync(files);
}
