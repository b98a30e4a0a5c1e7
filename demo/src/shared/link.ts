// Links to a puzzle. docs/formats.md describes them; every released version must go on opening.
import { formatPuzzle, parsePuzzle, PuzzleError } from 'music-grid/engine';

const VERSION = '1';

/** All three in the written form. */
export interface Shared {
  readonly symbols: string;
  readonly givens: string;
  readonly position?: string;
}

/** FNV-1a over the code points: a link that lost or changed a character must not open as another puzzle. */
export function checksum({ symbols, givens, position = '' }: Shared): string {
  let hash = 0x811c9dc5;
  for (const character of `${symbols} ${givens} ${position}`) {
    hash = Math.imul(hash ^ (character.codePointAt(0) as number), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** The checksum comes last, so that a link never ends in dots, which chat programs leave out of it. */
export function writeLink(shared: Shared, page: string): string {
  const { symbols, givens, position } = shared;
  const fields = new URLSearchParams({
    v: VERSION,
    symbols,
    givens,
    ...(position && { position }),
    check: checksum(shared),
  });
  return new URL(`play.html#${`${fields}`.replaceAll('%2F', '/')}`, page).href;
}

/** What the fragment holds, or a sentence on what is wrong with it. */
export function readLink(fragment: string): Shared | string {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  if (!fields.size) return 'This link holds no puzzle. It may have been cut short: ask for it again.';
  if (Number(fields.get('v')) > Number(VERSION))
    return 'This link is damaged, or was made by a newer version of this site.';
  try {
    const options = { symbols: fields.get('symbols') ?? '' };
    const givens = parsePuzzle(fields.get('givens') ?? '', options);
    const position = fields.get('position');
    const shared = {
      symbols: givens.symbols.join(''),
      givens: formatPuzzle(givens),
      position: position === null ? undefined : formatPuzzle(parsePuzzle(position, options)),
    };
    if (fields.get('v') === VERSION && fields.get('check') === checksum(shared)) return shared;
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
  }
  return 'This link is damaged: part of it is missing or was changed. Ask for it again, and copy all of it.';
}
