// Links of version 1 are a query string. They are read for ever, and no longer written.
import { parsePuzzle } from 'music-grid/engine';
import { checksum } from 'music-grid/formats/checksum';
import { fingerprint } from './fingerprint.js';
import { checkJoinedLetters } from './joined-letters.js';
import type { PuzzleSet } from './puzzle-set.js';

/** Undefined if the check fails. Throws a `PuzzleError` or an `OldBrowserError` for a board that cannot be read. */
export function readVersion1(fragment: string): PuzzleSet | undefined {
  // The check comes last, so what follows it is the sentence that the link stood in.
  const query = fragment.replace(/&(amp;)+/g, '&').replace(/(&check=[0-9a-z]+)[^&]*$/, '$1');
  const fields = new URLSearchParams(query);
  const symbols = fields.get('symbols') ?? '';
  const givens = fields.get('givens') ?? '';
  const position = fields.get('position');
  if (fields.get('v') !== '1') return undefined;
  try {
    const puzzle = parsePuzzle(givens, { symbols });
    const puzzles = [
      { puzzle, clue: '', position: position === null ? undefined : parsePuzzle(position, { symbols }) },
    ];
    if (fields.get('check') !== fingerprint(puzzles)) return undefined;
    return { title: '', allowsHelp: true, smallLetters: false, puzzles };
  } catch (error) {
    const isWhole = fields.get('check') === checksum(`${symbols} ${givens} ${position ?? ''}`).toString(36);
    if (isWhole) checkJoinedLetters(symbols);
    throw error;
  }
}
