// Keeps the selected size in the page's address, so that a reload, Back and a link all show the same thing.
import { SIZES } from './size-searches.js';

const FIRST_SHOWN = 12;

export interface SizeChoice {
  readonly size: number;
  readonly isPlaying: boolean;
}

export function readChoice(): SizeChoice {
  const query = new URLSearchParams(location.search);
  const size = Number(query.get('size'));
  if (!SIZES.includes(size)) return { size: FIRST_SHOWN, isPlaying: false };
  return { size, isPlaying: query.get('view') === 'game' };
}

export function writeChoice({ size, isPlaying }: SizeChoice): void {
  const address = new URL(location.href);
  address.searchParams.set('size', String(size));
  if (isPlaying) address.searchParams.set('view', 'game');
  else address.searchParams.delete('view');
  history.replaceState(null, '', address);
}
