// Links to puzzles. docs/formats.md describes them; every released version must go on opening.
import { PuzzleError } from '../../engine/index.js';
import type { PuzzleSet } from './puzzle-set.js';
import { readVersion1 } from './version-1.js';
import { readVersion2, writeVersion2 } from './version-2.js';

const READERS = [readVersion1, readVersion2];
const MAX_LENGTH = 30_000;

const NO_PUZZLE = 'This link holds no puzzle. It may have been cut short: ask for it again.';
const NEWER = 'This link is damaged, or was made by a newer version of this site.';
const DAMAGED =
  'This link is damaged: part of it is missing or was changed. Ask for it again, and copy all of it.';

/** `page` is the address of any page of the site. */
export function writeLink(set: PuzzleSet, page: string): string {
  return new URL(`play.html#${writeVersion2(set)}`, page).href;
}

function readExactly(fragment: string): PuzzleSet | undefined {
  try {
    return READERS[versionOf(fragment) - 1]?.(fragment);
  } catch (error) {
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
  // Mail programs may encode a link once more. The check tells which reading is the right one.
  const set = readExactly(fragment) ?? readExactly(percentDecoded(fragment));
  return set ?? (versionOf(fragment) > READERS.length ? NEWER : DAMAGED);
}
