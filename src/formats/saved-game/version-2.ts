// Reads and writes saves of version 2, which docs/formats.md describes.
import { EMPTY } from '../../engine/board/board.js';
import { LEVELS } from '../../engine/generate/words/levels.js';
import { readGivens } from '../../engine/options.js';
import { writeGrid } from '../../engine/text/grid-text.js';
import { writeRings } from '../../engine/text/rings.js';
import {
  FRESH_TALLY,
  playedSquares,
  startGame,
  type GamePuzzle,
  type Edit,
  type Game,
  type Square,
  type Tally,
} from '../../game/game.js';
import { withMarksOf, type Request } from '../../game/request.js';
import { applyChecked, isValidSquare, isValidTally, readValidHistory } from './checks.js';

interface StoredPuzzle {
  readonly symbols: string;
  readonly givens: string;
  readonly rings?: string;
  readonly level?: number;
  /** The puzzle is a replacement. */
  readonly dealt?: true;
}

/** Nearly every edit has only squares, and is stored as plain text to save room. */
type StoredEdit = string | { readonly squares: string; readonly tally?: Tally; readonly deal?: StoredPuzzle };

export interface SaveVersion2 extends StoredPuzzle {
  readonly version: 2;
  readonly savedAt: number;
  readonly squares: string;
  readonly tally: Tally;
  readonly paused?: true;
  readonly past: readonly StoredEdit[];
  readonly future: readonly StoredEdit[];
}

/** Each square is written as `cell,notes,symbol,turn,hiddenNotes`, leaving off the fields at the end that are empty. */
function encodeSquares(squares: readonly Square[]): string {
  const fields = ({ cell, notes, symbol, turn, hiddenNotes }: Square): number[] => {
    if (hiddenNotes) return [cell, notes, symbol, turn, hiddenNotes];
    if (symbol !== EMPTY) return [cell, notes, symbol, turn];
    return notes ? [cell, notes] : [cell];
  };
  return squares.map((square) => fields(square).join(',')).join(' ');
}

function decodeSquares(text: string): Square[] {
  return (text.match(/\S+/g) ?? []).map((square) => {
    const [cell, notes = 0, symbol = EMPTY, turn = 0, hiddenNotes] = square.split(',').map(Number);
    return { cell, symbol, notes, turn, ...(hiddenNotes && { hiddenNotes }) };
  });
}

function encodePuzzle({ givens, isReplacement }: GamePuzzle): StoredPuzzle {
  // Marks are not stored: they come from the request, so that an author can mend a spelling.
  const rings = writeRings({ ...givens, marks: [] }) ?? undefined;
  return {
    symbols: givens.symbols.join(''),
    givens: writeGrid(givens),
    rings,
    level: givens.level,
    dealt: isReplacement || undefined,
  };
}

function decodePuzzle({ symbols, givens, rings, level, dealt }: StoredPuzzle, request?: Request): GamePuzzle {
  const isLevel = typeof level === 'number' && level in LEVELS;
  const board = { ...readGivens({ symbols, givens, rings }), ...(isLevel && { level }) };
  return { givens: request ? withMarksOf(request, board) : board, isReplacement: dealt === true };
}

function encodeEdit({ squares, tally, puzzle }: Edit): StoredEdit {
  const text = encodeSquares(squares);
  return tally || puzzle ? { squares: text, tally, deal: puzzle && encodePuzzle(puzzle) } : text;
}

function decodeEdit(edit: StoredEdit, request?: Request): Edit {
  if (typeof edit === 'string') return { squares: decodeSquares(edit) };
  return {
    squares: decodeSquares(edit.squares),
    tally: edit.tally,
    puzzle: edit.deal && decodePuzzle(edit.deal, request),
  };
}

export function writeVersion2(game: Game, savedAt: number): SaveVersion2 {
  return {
    version: 2,
    savedAt,
    ...encodePuzzle(game),
    squares: encodeSquares(playedSquares(game)),
    tally: game.tally,
    paused: game.isPaused || undefined,
    past: game.past.map(encodeEdit),
    future: game.future.map(encodeEdit),
  };
}

/** Throws if the puzzle is damaged. */
export function readVersion2(save: SaveVersion2, request?: Request): Game {
  const { givens, isReplacement } = decodePuzzle(save, request);
  // Damaged counts, or one damaged square, are no reason to lose the board.
  const tally = isValidTally({ ...save.tally }) ? save.tally : FRESH_TALLY;
  const squares = decodeSquares(save.squares).filter((square) => isValidSquare(givens, square));
  const game = applyChecked(startGame(givens, isReplacement), { squares, tally });
  return {
    ...game,
    ...(save.paused === true && { isPaused: true }),
    past: readValidHistory(game, save.past, (edit) => decodeEdit(edit, request)),
    future: readValidHistory(game, save.future, (edit) => decodeEdit(edit, request)),
  };
}
