// Chooses the cells that spell the word. They are spread over the board, and chosen so that the player fills them at
// intervals and not all at once.
import { range } from 'music-grid/engine/bits';
import { crowding, isInReadingOrder } from 'music-grid/engine/generate/words/rings';
import type { Word } from 'music-grid/engine/board/word';
import { shuffled, type Random } from 'music-grid/engine/random';
import type { SolvedPuzzle } from './choose-givens.js';

/** A cell that the player will fill. */
interface Blank {
  readonly cell: number;
  readonly symbol: number;
  /** How far the solve has come when it can be filled, in hundredths. */
  readonly progress: number;
}

/** Ringed cells in the order of their letters, and how badly they are timed and spaced: lower is better. */
interface Choice {
  readonly cells: number[];
  readonly cost: number;
}

/** The rings are due at even intervals, from this much progress to the end. */
const FIRST_RING_AT = 30;
/** The cost of each hundredth by which a ring comes before that. */
const EARLY_COST = 8;
/** The best of this many random choices is taken. */
const CHOICES = 8;

function blanksOf({ rounds, solution }: SolvedPuzzle): Blank[] {
  const order = rounds.flatMap(({ cells }) => cells);
  return rounds.flatMap(({ cells }) => {
    const progress = Math.floor((100 * order.indexOf(cells[0])) / order.length);
    return cells.map((cell) => ({ cell, symbol: solution.cells[cell], progress }));
  });
}

function cheapest<Item extends { readonly cost: number }>(items: readonly Item[]): Item {
  return items.reduce((best, other) => (other.cost < best.cost ? other : best));
}

/** Takes the letters in random order, and gives each the best cell that is left. */
function chooseOnce(
  letters: readonly number[],
  blanks: readonly Blank[],
  size: number,
  random: Random,
): Choice {
  const taken: number[] = [];
  const cells = letters.map(() => -1);
  let cost = 0;
  shuffled(range(letters.length), random).forEach((index, turn) => {
    const due = 100 - Math.floor(((100 - FIRST_RING_AT) * turn) / letters.length);
    // The last ring decides whether the word is finished with the board, or long before it.
    const weight = turn ? 1 : 4;
    const best = cheapest(
      blanks
        .filter(({ cell, symbol }) => symbol === letters[index] && !taken.includes(cell))
        .map(({ cell, progress }) => {
          const timing =
            weight * Math.abs(progress - due) + EARLY_COST * Math.max(0, FIRST_RING_AT - progress);
          return { cell, cost: timing + crowding(size, cell, taken) };
        }),
    );
    taken.push(best.cell);
    cells[index] = best.cell;
    cost += best.cost;
  });
  return { cells, cost };
}

/** For each word, its cells; undefined if they all came in reading order. There must be enough empty cells. */
export function chooseRings(
  { spelling }: Word,
  solved: SolvedPuzzle,
  random: Random,
): number[][] | undefined {
  const blanks = blanksOf(solved);
  const choices = range(CHOICES)
    .map(() => chooseOnce(spelling.flat(), blanks, solved.puzzle.size, random))
    .filter((choice) => !isInReadingOrder(choice.cells));
  if (!choices.length) return undefined;
  const { cells } = cheapest(choices);
  return spelling.map((word) => cells.splice(0, word.length));
}
