// Reads saves of version 1, which docs/formats.md describes.
import type { Board } from '../../engine/board/board.js';
import { checkRule } from '../../engine/board/clashes.js';
import { readGrid } from '../../engine/text/grid-text.js';
import { startGame, type Edit, type Game, type Tally } from '../../game/game.js';
import { HINT_LEVELS } from '../../game/options.js';
import { applyChecked, readValidHistory } from './checks.js';

interface StoredTally extends Pick<Tally, 'moves' | 'stepsShown' | 'elapsedMs' | 'ending'> {
  readonly hintLevel: number;
}

interface StoredEdit {
  readonly squares: readonly (readonly [cell: number, symbol: number, notes: number, turn: number])[];
  readonly tally?: StoredTally;
}

export interface SaveVersion1 extends Required<StoredEdit> {
  readonly version: 1;
  readonly givens: string;
  readonly dealt: boolean;
  readonly past: readonly StoredEdit[];
  readonly future: readonly StoredEdit[];
}

function decodeTally({ moves, stepsShown, hintLevel, elapsedMs, ending }: StoredTally): Tally {
  const started = moves > 0 || stepsShown > 0 || ending !== null;
  return { started, moves, mistakes: 0, stepsShown, hintLevel: HINT_LEVELS[hintLevel], elapsedMs, ending };
}

function decodeEdit({ squares, tally }: StoredEdit): Edit {
  return {
    squares: squares.map(([cell, symbol, notes, turn]) => ({ cell, symbol, notes, turn })),
    tally: tally && decodeTally(tally),
  };
}

/** The release that wrote this version refused every clash, so a clash in a save is damage. */
function applyWithoutClash(game: Game, edit: Edit): Game {
  const next = applyChecked(game, edit);
  checkRule(next.board);
  return next;
}

/** This version does not store the symbols or the size, so they are passed in. Throws if the board is damaged. */
export function readVersion1(save: SaveVersion1, { symbols, size }: Pick<Board, 'symbols' | 'size'>): Game {
  const start = startGame(readGrid(save.givens, symbols, size), save.dealt === true);
  const game = applyWithoutClash(start, { ...decodeEdit(save), tally: decodeTally(save.tally) });
  return {
    ...game,
    past: readValidHistory(game, save.past, decodeEdit, applyWithoutClash),
    future: readValidHistory(game, save.future, decodeEdit, applyWithoutClash),
  };
}
