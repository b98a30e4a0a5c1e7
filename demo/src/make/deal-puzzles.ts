// A word's generated puzzles: those that the draft holds, and new ones where it has too few.
import {
  formatPuzzle,
  formatRings,
  generateAsync,
  parsePuzzle,
  PuzzleError,
  recipeOf,
  solveAsync,
} from 'music-grid/engine';
import type { Difficulty, GenerateOptions, Puzzle } from 'music-grid/engine';
import { upperCaseIn } from 'music-grid/engine/board/word';
import { sameCells } from '../shared/puzzle-facts.js';
import { dealKey, type Draft, type StoredPuzzle } from './draft.js';
import type { GradedPuzzle } from './outcome.js';

/** A small board has few puzzles, so a new seed may bring one that the word already has. */
const TRIES_FOR_EACH_PUZZLE = 5;

export interface Deal extends Pick<Draft, 'language' | 'kind' | 'difficulty' | 'size' | 'seed'> {
  readonly word: string;
}

export function optionsOf({ kind, word, language, difficulty, size }: Deal): GenerateOptions {
  const options = { difficulty, size: size ?? undefined };
  if (kind === 'word') return { ...options, word, locale: language };
  const letters = word.replace(/\s/g, '');
  // The engine makes English capitals of symbols itself, and leaves alone those that have no single capital.
  return { ...options, symbols: language === 'en' ? letters : upperCaseIn(language, letters) };
}

export function toStored(puzzle: Puzzle, grade: Difficulty): StoredPuzzle {
  return {
    symbols: puzzle.symbols.join(''),
    givens: formatPuzzle(puzzle),
    rings: formatRings(puzzle),
    grade,
  };
}

export function fromStored({ symbols, givens, rings }: StoredPuzzle): Puzzle {
  return parsePuzzle(givens, { symbols, rings });
}

export interface DealtPuzzle extends GradedPuzzle {
  readonly grade: Difficulty;
}

/** All the stored puzzles, and then new ones of their grade until there are `count`. Throws if it can give none. */
export async function dealPuzzles(
  deal: Deal,
  count: number,
  stored: Draft['puzzles'],
  signal?: AbortSignal,
): Promise<DealtPuzzle[]> {
  const puzzles: DealtPuzzle[] = [];
  const add = async (puzzle: Puzzle, grade: Difficulty): Promise<void> => {
    const solution = await solveAsync(puzzle, { signal });
    if (solution && !puzzles.some((other) => sameCells(other.puzzle, puzzle)))
      puzzles.push({ puzzle, solution, grade });
  };
  for (const each of stored[dealKey(deal, deal.word)] ?? []) await add(fromStored(each), each.grade);

  const options = optionsOf(deal);
  try {
    for (
      let tries = puzzles.length;
      puzzles.length < count && tries < count * TRIES_FOR_EACH_PUZZLE;
      tries++
    ) {
      const { difficulty } = recipeOf(options);
      if (difficulty !== (puzzles[0]?.grade ?? difficulty)) break;
      await add(
        await generateAsync({ ...options, seed: tries ? `${deal.seed} ${tries}` : deal.seed, signal }),
        difficulty,
      );
    }
  } catch (error) {
    if (!(error instanceof PuzzleError) || puzzles.length === 0) throw error;
  }
  return puzzles;
}
