// Links of version 1 are a query string. They are read for ever, and no longer written.
import { parsePuzzle } from '../../engine/index.js';
import { fingerprint } from './checksum.js';
import type { PuzzleSet } from './puzzle-set.js';

/** Undefined if the check fails. Throws a `PuzzleError` for a board that cannot be read. */
export function readVersion1(fragment: string): PuzzleSet | undefined {
  // The check comes last, so what follows it is the sentence that the link stood in.
  const query = fragment.replace(/&(amp;)+/g, '&').replace(/(&check=[0-9a-z]+)[^&]*$/, '$1');
  const fields = new URLSearchParams(query);
  const options = { symbols: fields.get('symbols') ?? '' };
  const position = fields.get('position');
  const puzzles = [
    {
      puzzle: parsePuzzle(fields.get('givens') ?? '', options),
      clue: '',
      position: position === null ? undefined : parsePuzzle(position, options),
    },
  ];
  if (fields.get('v') !== '1' || fields.get('check') !== fingerprint(puzzles)) return undefined;
  return { title: '', allowsHelp: true, smallLetters: false, puzzles };
}
