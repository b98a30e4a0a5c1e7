// One day of a plan: its word and clue, and its board or the recipe for it.
import { writeDayCode, type FixedDay } from 'music-grid/formats/day-code';
import { generateAsync, PuzzleError, recipeOf, type Puzzle } from 'music-grid/engine';
import { spellLetters } from 'music-grid/engine/board/marks';
import { Refusal } from './refusal.js';

export const LEVELS = [1, 2, 3, 4, 5, 6, 7];
/** Longer clues do not fit a phone or a column. */
export const MAX_CLUE_LENGTH = 160;

export interface PlannedDay {
  /** In capitals, with its apostrophes and hyphens. */
  readonly word: string;
  readonly clue: string;
  /** Only a board from before there were levels has none. */
  readonly level?: number;
  readonly difficulty: FixedDay['difficulty'];
  /** Empty for a board that was read from a snippet. */
  readonly seed: string;
  /** Missing until the board has been dealt. */
  readonly puzzle?: Puzzle;
  /** Whether the editor chose this date, so that the word stays on it when the first day moves. */
  readonly hasOwnDate?: boolean;
}

export type DealtDay = PlannedDay & { readonly puzzle: Puzzle };

export function isDealt(planned: PlannedDay | undefined): planned is DealtDay {
  return planned?.puzzle !== undefined;
}

/** The word in capitals, as its rings spell it. Refuses a word that can make no puzzle. */
export function spellWord(word: string, locale?: string): string {
  try {
    const recipe = recipeOf({ word, locale });
    const { spelling = [], marks } = recipe.kind === 'word' ? recipe : {};
    return spellLetters(
      spelling.map((letters) => letters.map((index) => recipe.symbols[index])),
      marks,
    );
  } catch (error) {
    throw error instanceof PuzzleError ? new Refusal(error.message) : error;
  }
}

/** Equal for two spellings of a word that differ only in their marks, and so have the same boards. */
export function withoutMarks(word: string): string {
  return word.replaceAll("'", '').replaceAll('-', ' ').trim();
}

/** The day with other marks in its word. It keeps its board. */
export function withSpelling(planned: PlannedDay, word: string): PlannedDay {
  const recipe = recipeOf({ word });
  const marks = recipe.kind === 'word' ? recipe.marks : undefined;
  return { ...planned, word, puzzle: planned.puzzle && { ...planned.puzzle, marks } };
}

export function tidyClue(clue: string): string {
  const tidy = clue.replace(/\s+/g, ' ').trim();
  const { length } = [...tidy];
  if (length > MAX_CLUE_LENGTH)
    throw new Refusal(`The clue has ${length} characters. Use ${MAX_CLUE_LENGTH} at most.`);
  return tidy;
}

/** Not every word has every level. This is the nearest one that it has, with its grade. */
export function nearestLevel(word: string, wanted: number): Pick<PlannedDay, 'level' | 'difficulty'> {
  const { level, difficulty } = recipeOf({ word, level: wanted }) as Pick<PlannedDay, 'level' | 'difficulty'>;
  return { level, difficulty };
}

/** The day with another word, level or seed. Its board is dropped if that makes it another puzzle. */
export function withRecipe(planned: PlannedDay, word: string, level: number, seed: string): PlannedDay {
  const changed = { ...planned, word, seed, ...nearestLevel(word, level), puzzle: undefined };
  return recipeKey(changed) === recipeKey(planned) ? planned : changed;
}

/** Equal for two days that would be dealt the same board. */
export function recipeKey({ word, level, seed }: PlannedDay): string {
  return JSON.stringify([word, level, seed]);
}

export function dealBoard({ word, level, seed }: PlannedDay): Promise<Puzzle> {
  return generateAsync({ word, level, seed });
}

export function hasSameBoard(first: PlannedDay, second: PlannedDay): boolean {
  if (first.puzzle && second.puzzle) {
    const contents = ({ symbols, cells, rings, marks }: Puzzle): string =>
      JSON.stringify([symbols, cells, rings, marks]);
    return first.puzzle === second.puzzle || contents(first.puzzle) === contents(second.puzzle);
  }
  // A stored board without a level is what readers got from the plain line of its date, which was its seed.
  if (!first.level || !second.level) return first.seed === second.seed;
  return (
    withoutMarks(first.word) === withoutMarks(second.word) &&
    first.level === second.level &&
    first.seed === second.seed
  );
}

/** Writing a code solves the puzzle, which is too slow to repeat for a year of days at every change. */
const codes = new WeakMap<PlannedDay, string>();

export function codeOf(planned: DealtDay): string {
  if (!codes.has(planned)) codes.set(planned, writeDayCode(planned));
  return codes.get(planned) as string;
}

export function withOwnDate(planned: PlannedDay): PlannedDay {
  return isDealt(planned)
    ? fromCode(planned, codeOf(planned), { ...planned, hasOwnDate: true })
    : { ...planned, hasOwnDate: true };
}

/** The day keeps the very code that it was read from, since players' games are saved under it. */
export function fromCode(
  { puzzle, word, clue, level, difficulty }: FixedDay,
  code: string,
  more: Partial<PlannedDay> = {},
): DealtDay {
  const planned = { seed: '', ...more, puzzle, word, clue, level, difficulty };
  codes.set(planned, code);
  return planned;
}
