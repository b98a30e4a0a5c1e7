// The address says what is on show, so that a reload, Back and a link all come to the same place.
import { SIZES } from './survey.js';

const FIRST_SHOWN = 12;

export interface Choice {
  readonly size: number;
  readonly isPlaying: boolean;
}

export function readChoice(): Choice {
  const query = new URLSearchParams(location.search);
  const size = Number(query.get('size'));
  if (!SIZES.includes(size)) return { size: FIRST_SHOWN, isPlaying: false };
  return { size, isPlaying: query.get('view') === 'game' };
}

export function writeChoice({ size, isPlaying }: Choice): void {
  const address = new URL(location.href);
  address.searchParams.set('size', String(size));
  if (isPlaying) address.searchParams.set('view', 'game');
  else address.searchParams.delete('view');
  history.replaceState(null, '', address);
}
