// A game as text. Every released version goes on opening; only the newest is written. An optional field that
// an earlier release can pass over joins the newest version. Any other change needs a new one.
import { sameBoard, type Game } from '../../game/game.js';
import { trimHistory } from '../../game/history.js';
import { shapeOf, type Request } from '../../game/request.js';
import { readVersion1, type SaveVersion1 } from './version-1.js';
import { readVersion2, writeVersion2, type SaveVersion2 } from './version-2.js';

type Save = SaveVersion1 | SaveVersion2;

/** Parses the text and hands it to `read`. Returns undefined if either fails, which means that the save is damaged. */
function withSave<Result>(text: string | null, read: (save: Save) => Result): Result | undefined {
  try {
    return read(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

export function writeSave(game: Game, savedAt = Date.now()): string {
  return JSON.stringify(writeVersion2(game, savedAt));
}

/** Undefined for a save that is missing, of another puzzle or of a later version, or whose board is damaged. */
export function readSave(text: string | null, request: Request): Game | undefined {
  const game = withSave(text, (save) => {
    if (save.version === 1) return readVersion1(save, shapeOf(request));
    return save.version === 2 ? readVersion2(save, request) : undefined;
  });
  if (game && !game.isReplacement && request.kind === 'givens' && !sameBoard(game.givens, request.givens))
    return undefined;
  return game;
}

export interface SaveSummary {
  /** When it was written; 0 if it does not say. */
  readonly savedAt: number;
  /** Whether it has a history that `trimSave` can drop. */
  readonly hasHistory: boolean;
  readonly isFinished: boolean;
}

/** What can be told of a save without reading its game. Only the newest version tells anything. */
export function summarizeSave(text: string | null): SaveSummary {
  const summary = withSave(text, (save) => {
    if (save.version !== 2) return undefined;
    const { savedAt, past, future, tally } = save;
    return { savedAt, hasHistory: past.length + future.length > 0, isFinished: !!tally?.ending };
  });
  return summary ?? { savedAt: 0, hasHistory: false, isFinished: false };
}

/** The save without its undo history. */
export function trimSave(text: string): string {
  return (
    withSave(text, (save) =>
      save.version === 2 ? writeSave(trimHistory(readVersion2(save)), save.savedAt) : text,
    ) ?? text
  );
}
