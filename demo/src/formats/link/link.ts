// Links to puzzles. docs/formats.md describes them; every released version must go on opening.
import { PuzzleError } from 'music-grid/engine';
import { OldBrowserError } from './joined-letters.js';
import { readPacked, writePacked } from './packed.js';
import type { PuzzleSet } from './puzzle-set.js';
import { readVersion1 } from './version-1.js';

const READERS = [readVersion1, readPacked, readPacked];
const MAX_LENGTH = 30_000;
/** Where a mail program has wrapped a link: white space or an unseen break, with any marks of a quoted reply. */
const BREAK = /(?:[\s\u00ad\u200b]|%20|%0[9AD]|%C2%A[0D]|%E2%80%8B)(?:[\s>]|%20|%0[9AD]|%3E)*/i;
/** Enough for the longest link, wrapped at 60 characters. */
const MAX_PIECES = 500;

const NO_PUZZLE = 'This link holds no puzzle. It may have been cut short: ask for it again.';
const NEWER = 'This link is damaged, or was made by a newer version of this site.';
const DAMAGED =
  'This link is damaged: part of it is missing or was changed. Ask for it again, and copy all of it.';

/** `page` is the address of any page of the site. */
export function writeLink(set: PuzzleSet, page: string): string {
  return new URL(`play.html#${writePacked(set)}`, page).href;
}

function readExactly(fragment: string): PuzzleSet | string | undefined {
  try {
    return READERS[versionOf(fragment) - 1]?.(fragment);
  } catch (error) {
    if (error instanceof OldBrowserError) return error.message;
    if (error instanceof PuzzleError || error instanceof RangeError) return undefined;
    throw error;
  }
}

function versionOf(fragment: string): number {
  return Number(/^v(\d)/.exec(fragment)?.[1] ?? new URLSearchParams(fragment).get('v'));
}

/** Takes off one layer of percent-encoding, and leaves a stray `%` alone. */
function percentDecoded(text: string): string {
  return text.replace(/%([2-7][0-9a-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** What a link or its fragment holds, or a sentence on what is wrong with it. */
export function readLink(link: string): PuzzleSet | string {
  if (link.length > MAX_LENGTH) return DAMAGED;
  const fragment = link.trim().replace(/^[^#]*#|^[^=]*%23(?=v)/, '');
  if (!fragment) return NO_PUZZLE;
  // The link may have been wrapped or encoded once more, and words may follow it. Its check tells where it ends.
  let joined = '';
  for (const piece of fragment.split(BREAK, MAX_PIECES)) {
    joined += piece;
    const set = readExactly(joined) ?? readExactly(percentDecoded(joined));
    if (set) return set;
  }
  return versionOf(joined) > READERS.length ? NEWER : DAMAGED;
}
