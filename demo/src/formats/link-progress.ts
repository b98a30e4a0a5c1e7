// How far a player is with a link. The games themselves are saved by the element.
import { localStore } from 'music-grid/element/browser-store';
import { isRecord, parseJson, versionOf } from 'music-grid/session/store';

const VERSION = 1;

export interface Progress {
  /** The index of the puzzle on show. */
  readonly current: number;
  /** By index, the solved puzzles: each one's hidden word, or an empty string if it has none. */
  readonly found: Readonly<Record<number, string>>;
  /** The puzzles that have been given the sender's letters, which happens once. */
  readonly positioned: readonly number[];
  /** How often the set was started again. Each round has saved games of its own. */
  readonly round: number;
}

export const NO_PROGRESS: Progress = { current: 0, found: {}, positioned: [], round: 0 };

function progressKey(name: string): string {
  return `music-grid-link:${name}`;
}

/** Undefined if nothing is stored, or if it is damaged or of a later version. */
export function loadProgress(name: string, puzzleCount: number): Progress | undefined {
  const text = localStore.read(progressKey(name));
  const stored = parseJson(text);
  if (!isRecord(stored) || versionOf(text) > VERSION) return undefined;
  const { current, found, positioned, round } = stored;
  const isValid =
    [...new Array(puzzleCount).keys()].includes(current as number) &&
    isRecord(found) &&
    Object.values(found).every((word) => typeof word === 'string') &&
    Array.isArray(positioned) &&
    Number.isInteger(round);
  return isValid ? ({ current, found, positioned, round } as Progress) : undefined;
}

export function saveProgress(name: string, progress: Progress): void {
  localStore.write(progressKey(name), JSON.stringify({ version: VERSION, ...progress }));
}
