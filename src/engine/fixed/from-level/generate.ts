// The generator for `word` with `level`. Its walls and full boards are those of the generator for `word` alone.
import type { Board } from '../../board/board.js';
import { seededRandom, shuffled } from '../../random.js';
import type { Task, Work } from '../../work.js';
import { assignLetters, countEach } from '../from-word/assign-letters.js';
import { findFullBoard } from '../from-word/full-board.js';
import { showsWord } from '../from-word/generate.js';
import type { WordRecipe } from '../from-word/recipe.js';
import { wallRulesFor } from '../from-word/walls.js';
import { removableCells } from '../reasoning/remove-givens.js';
import { chooseGivens } from './choose-givens.js';
import { LEVELS } from './levels.js';
import { findRudeWord } from '../../generate/rude-words.js';

/**
 * A word with little room on its board may have no puzzle that is also good to play. After this many full boards,
 * any puzzle of the level will do.
 */
const BOARDS_TRIED_FOR_GOOD_PLAY = 20;

/**
 * A large full board is slow to find, so it is given up only after this many ways of assigning letters to it have all
 * spelled something rude.
 */
const LETTERINGS = 50;

function findPoliteLettering(letterAtRandom: () => Board, word: string): Board | undefined {
  for (let tries = 0; tries < LETTERINGS; tries++) {
    const solution = letterAtRandom();
    if (!findRudeWord(solution, word)) return solution;
  }
  return undefined;
}

export function* fromLevel(
  { symbols, spelling, size }: WordRecipe,
  level: number,
  seed: string,
  work: Work,
): Task<Board> {
  const letters = spelling.flat();
  const word = letters.map((symbol) => symbols[symbol]).join('');
  const random = seededRandom(`${symbols.join('')}/${word}/${size}/level ${level}/${seed}`);
  const wallRules = wallRulesFor(size, symbols.length);
  const needs = countEach(symbols.length, letters);
  let boardsTried = 0;
  for (;;) {
    const full = yield* findFullBoard(wallRules, symbols, random, work);
    const removable = shuffled(removableCells(full), random);
    const solution = findPoliteLettering(() => assignLetters(full, removable, needs, random), word);
    if (!solution) continue;
    boardsTried++;
    const goal = {
      solution,
      removable,
      letters,
      level: LEVELS[level - 1],
      wantsGoodPlay: boardsTried <= BOARDS_TRIED_FOR_GOOD_PLAY,
    };
    const draft = yield* chooseGivens(goal, random, work);
    if (!draft || showsWord(draft.puzzle, letters)) continue;
    const ringed = [...draft.rings];
    const rings = spelling.map(({ length }) => ringed.splice(0, length));
    return { ...draft.puzzle, rings: rings.length ? rings : undefined };
  }
}
