// The generator for `word`: it draws walls, fills the board, letters it, and then chooses the givens and the rings.
import { isSymbol, type Board, type SolvedPuzzle } from '../../board/board.js';
import { layoutOf } from '../../board/layout.js';
import { bareLetters } from '../../board/word.js';
import { seededRandom, shuffled } from '../../random.js';
import type { Task, Work } from '../../work.js';
import { removableCells } from '../remove-givens.js';
import { findCleanLettering, type RudeWordFinder } from '../rude-words.js';
import { assignLetters, countEach } from './assign-letters.js';
import { chooseGivens } from './choose-givens.js';
import { findFullBoard } from './full-board.js';
import { LEVELS } from './levels.js';
import type { WordRecipe } from './recipe.js';
import { wallRulesFor } from './walls.js';

/**
 * A word with little room on its board may have no puzzle that is also good to play. After this many full boards,
 * any puzzle of the level will do.
 */
const BOARDS_TRIED_FOR_GOOD_PLAY = 20;

/** Whether the givens of a row or a column happen to spell the word. */
export function showsWord({ size, symbols, cells }: Board, letters: readonly number[]): boolean {
  const spells = (givens: number[]): boolean =>
    givens.some((_, start) => letters.every((letter, index) => givens[start + index] === letter));
  return (
    letters.length > 2 &&
    layoutOf(size, symbols.length, []).lines.some(
      (line) => line.kind !== 'diagonal' && spells(line.cells.map((cell) => cells[cell]).filter(isSymbol)),
    )
  );
}

export function* fromWord(
  recipe: WordRecipe,
  seed: string,
  findRude: RudeWordFinder,
  work: Work,
): Task<SolvedPuzzle> {
  const { symbols, spelling, marks, size, level } = recipe;
  const letters = spelling.flat();
  const random = seededRandom(`${symbols.join('')}/${bareLetters(recipe)}/${size}/level ${level}/${seed}`);
  const wallRules = wallRulesFor(size, symbols.length);
  const needs = countEach(symbols.length, letters);
  let boardsTried = 0;
  for (;;) {
    const full = yield* findFullBoard(wallRules, symbols, random, work);
    const removable = shuffled(removableCells(full), random);
    const solution = findCleanLettering(() => assignLetters(full, removable, needs, random), findRude);
    if (!solution) continue;
    boardsTried++;
    const goal = {
      solution,
      removable,
      letters,
      level: LEVELS[level],
      wantsGoodPlay: boardsTried <= BOARDS_TRIED_FOR_GOOD_PLAY,
    };
    const trial = yield* chooseGivens(goal, random, work);
    if (!trial || showsWord(trial.puzzle, letters)) continue;
    const ringed = [...trial.rings];
    const rings = spelling.map(({ length }) => ringed.splice(0, length));
    return { puzzle: { ...trial.puzzle, rings: rings.length ? rings : undefined, marks, level }, solution };
  }
}
