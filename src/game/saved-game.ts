// The saved form of a game. docs/formats.md describes it; every released version must go on opening.
import { readGrid, writeGrid } from '../engine/text/grid-text.js';
import { blockers, checkRule } from '../engine/board/clashes.js';
import { EMPTY } from '../engine/board/board.js';
import { applyEdit, startGame, type Edit, type Game, type Tally } from './game.js';
import { HINT_LEVELS } from './options.js';
import type { Request } from './request.js';

const VERSION = 1;

export interface SavedGame {
  readonly game: Game;
  /** The player asked for this puzzle in place of the one that the attributes describe. */
  readonly dealt?: boolean;
}

export function writeSave({
  game: { givens, squares, tally, past, future },
  dealt = false,
}: SavedGame): string {
  return JSON.stringify({
    version: VERSION,
    givens: writeGrid(givens),
    dealt,
    squares: squares.filter(([cell, symbol, notes]) => notes || symbol !== givens.cells[cell]),
    tally,
    past,
    future,
  });
}

function isBelow(limit: number, value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < limit;
}

function isSound({ moves, stepsShown, elapsedMs, hintLevel, ending }: Tally): boolean {
  return (
    [moves, stepsShown, elapsedMs].every((count) => isBelow(Infinity, count)) &&
    isBelow(HINT_LEVELS.length, hintLevel) &&
    [null, 'solved', 'revealed'].includes(ending)
  );
}

/** Throws unless the edit keeps the givens and the rule. */
function applyChecked(game: Game, edit: Edit): Game {
  const { cells, symbols } = game.givens;
  const [next] = applyEdit(game, edit);
  const keepsRules = edit.squares.every(
    ([cell, symbol, notes, turn]) =>
      isBelow(cells.length, cell) &&
      cells[cell] === EMPTY &&
      isBelow(1 << symbols.length, notes) &&
      isBelow(Infinity, turn) &&
      (symbol === EMPTY || (isBelow(symbols.length, symbol) && !blockers(next.board, cell, symbol).length)),
  );
  if (keepsRules && isSound(next.tally)) return next;
  throw new RangeError();
}

/** Undefined for a save that is missing, damaged in any way, of another puzzle or of a later version. */
export function readSave(text: string | null, request: Request): SavedGame | undefined {
  try {
    const { version, givens, dealt, squares, tally, past, future } = JSON.parse(`${text}`);
    const game = applyChecked(startGame(checkRule(readGrid(givens, request.symbols, request.size))), {
      squares,
      tally: { ...tally },
    });
    for (const edits of [past, future] as Edit[][]) edits.reduceRight(applyChecked, game);
    const fits = dealt || !request.givens || givens === writeGrid(request.givens);
    return version === VERSION && fits ? { game: { ...game, past, future }, dealt } : undefined;
  } catch {
    return undefined;
  }
}
