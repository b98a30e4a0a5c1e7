// Reads and writes saves of version 2, which docs/formats.md describes.
import { EMPTY } from '../../engine/board/board.js';
import { readGivens } from '../../engine/options.js';
import { writeGrid } from '../../engine/text/grid-text.js';
import { writeRings } from '../../engine/text/rings.js';
import {
  FRESH_TALLY,
  playedSquares,
  startGame,
  type Deal,
  type Edit,
  type Game,
  type Square,
  type Tally,
} from '../game.js';
import { applyChecked, isSoundSquare, isSoundTally, soundHistory } from './checks.js';

interface StoredDeal {
  readonly symbols: string;
  readonly givens: string;
  readonly rings?: string;
  readonly dealt?: true;
}

/** Nearly every edit is its squares alone. */
type StoredEdit = string | { readonly squares: string; readonly tally?: Tally; readonly deal?: StoredDeal };

export interface SaveVersion2 extends StoredDeal {
  readonly version: 2;
  readonly savedAt: number;
  readonly squares: string;
  readonly tally: Tally;
  readonly paused?: true;
  readonly past: readonly StoredEdit[];
  readonly future: readonly StoredEdit[];
}

/** `cell,notes,symbol,turn`, as far as they say anything. */
function encodeSquares(squares: readonly Square[]): string {
  const fields = ({ cell, notes, symbol, turn }: Square): number[] => {
    if (symbol !== EMPTY) return [cell, notes, symbol, turn];
    return notes ? [cell, notes] : [cell];
  };
  return squares.map((square) => fields(square).join(',')).join(' ');
}

function decodeSquares(text: string): Square[] {
  return (text.match(/\S+/g) ?? []).map((square) => {
    const [cell, notes = 0, symbol = EMPTY, turn = 0] = square.split(',').map(Number);
    return { cell, symbol, notes, turn };
  });
}

function encodeDeal({ givens, dealt }: Deal): StoredDeal {
  const rings = writeRings(givens) ?? undefined;
  return { symbols: givens.symbols.join(''), givens: writeGrid(givens), rings, dealt: dealt || undefined };
}

function decodeDeal({ symbols, givens, rings, dealt }: StoredDeal): Deal {
  return { givens: readGivens({ symbols, givens, rings }), dealt: dealt === true };
}

function encodeEdit({ squares, tally, deal }: Edit): StoredEdit {
  const text = encodeSquares(squares);
  return tally || deal ? { squares: text, tally, deal: deal && encodeDeal(deal) } : text;
}

function decodeEdit(edit: StoredEdit): Edit {
  if (typeof edit === 'string') return { squares: decodeSquares(edit) };
  return {
    squares: decodeSquares(edit.squares),
    tally: edit.tally,
    deal: edit.deal && decodeDeal(edit.deal),
  };
}

export function writeVersion2(game: Game, savedAt: number): SaveVersion2 {
  return {
    version: 2,
    savedAt,
    ...encodeDeal(game),
    squares: encodeSquares(playedSquares(game)),
    tally: game.tally,
    paused: game.isPaused || undefined,
    past: game.past.map(encodeEdit),
    future: game.future.map(encodeEdit),
  };
}

/** Throws if the puzzle is damaged. */
export function readVersion2(save: SaveVersion2): Game {
  const { givens, dealt } = decodeDeal(save);
  // Damaged counts, or one damaged square, are no reason to lose the board.
  const tally = isSoundTally({ ...save.tally }) ? save.tally : FRESH_TALLY;
  const squares = decodeSquares(save.squares).filter((square) => isSoundSquare(givens, square));
  const game = applyChecked(startGame(givens, dealt), { squares, tally });
  return {
    ...game,
    ...(save.paused === true && { isPaused: true }),
    past: soundHistory(game, save.past, decodeEdit),
    future: soundHistory(game, save.future, decodeEdit),
  };
}
