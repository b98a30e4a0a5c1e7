// How far a player is with each puzzle of a link. It is kept by puzzle, so that it outlasts a change to the teacher's
// list. The games themselves are saved by the element.
import { localStore } from 'music-grid/element/browser-store';
import { parseJson } from 'music-grid/formats/json';
import * as v from 'valibot';
import { fingerprint } from './link/fingerprint.js';
import type { SharedPuzzle } from './link/puzzle-set.js';

const PREFIX = 'music-grid-link-puzzle:';
const VERSION = 2;
/** Version 1 had one entry for a whole link. */
const PREFIX_OF_VERSION_1 = 'music-grid-link:';

const PROGRESS = v.object({
  version: v.literal(VERSION),
  /** The name under which the element saves the game: its `persist` attribute. */
  saveName: v.string(),
  /** Once it is solved: its hidden word, or an empty string if it has none. */
  word: v.optional(v.string()),
  /** Whether it has been given the sender's letters, which happens once. */
  isPositioned: v.boolean(),
  /** When the player last turned to it, in milliseconds since 1970. */
  shownAt: v.number(),
});

const VERSION_1 = v.object({
  version: v.literal(1),
  current: v.number(),
  found: v.record(v.string(), v.string()),
  positioned: v.array(v.number()),
  round: v.number(),
});

const JUST_BEGUN: v.InferOutput<typeof VERSION_1> = {
  version: 1,
  current: 0,
  found: {},
  positioned: [],
  round: 0,
};

export type Progress = Omit<v.InferOutput<typeof PROGRESS>, 'version'>;

export function noProgress(puzzle: SharedPuzzle): Progress {
  return { saveName: fingerprint([puzzle]), isPositioned: false, shownAt: 0 };
}

/** Undefined if nothing is stored, or if it is damaged or of a later version. */
export function loadProgress(puzzle: SharedPuzzle): Progress | undefined {
  const { success, output } = v.safeParse(
    PROGRESS,
    parseJson(localStore.read(PREFIX + fingerprint([puzzle]))),
  );
  return success ? output : undefined;
}

/** Returns whether it was stored. */
export function saveProgress(puzzle: SharedPuzzle, progress: Progress): boolean {
  return !localStore.write(PREFIX + fingerprint([puzzle]), JSON.stringify({ ...progress, version: VERSION }));
}

/** Each puzzle's progress in version 1, if that has an entry for just these puzzles. The entry goes once they are saved. */
function migrateSet(
  puzzles: readonly SharedPuzzle[],
  gameKeys: readonly string[],
): [SharedPuzzle, Progress][] {
  const name = fingerprint(puzzles);
  const { success, output } = v.safeParse(VERSION_1, parseJson(localStore.read(PREFIX_OF_VERSION_1 + name)));
  // It had no entry until a puzzle was solved or left, though the first game was saved under the link's name.
  const hasOnlyGames =
    puzzles.length > 1 &&
    !loadProgress(puzzles[0]) &&
    gameKeys.some((key) => key.startsWith(`music-grid:${name}:`));
  if (!success && !hasOnlyGames) return [];
  const { current, found, positioned, round } = success ? output : JUST_BEGUN;
  const migrated = puzzles.map((puzzle, index): [SharedPuzzle, Progress] => {
    const saveName = round ? `${name}-${round}` : name;
    const former = {
      saveName,
      word: found[index],
      isPositioned: positioned.includes(index),
      shownAt: Number(index === current),
    };
    const stored = loadProgress(puzzle);
    return [puzzle, stored?.word === undefined ? former : stored];
  });
  if (migrated.every(([puzzle, progress]) => saveProgress(puzzle, progress)))
    localStore.remove(PREFIX_OF_VERSION_1 + name);
  return migrated;
}

/** The progress of each puzzle. Version 1 may have stored it for this list before one word, or some last ones, were added. */
export function openProgress(puzzles: readonly SharedPuzzle[]): Progress[] {
  const gameKeys = localStore.keys('music-grid:');
  const shorter = puzzles.flatMap((_, index) => [puzzles.slice(0, index), puzzles.toSpliced(index, 1)]);
  const sets = [...shorter.filter(({ length }) => length > 1), puzzles];
  const migrated = new Map(sets.flatMap((set) => migrateSet(set, gameKeys)));
  return puzzles.map((puzzle) => migrated.get(puzzle) ?? loadProgress(puzzle) ?? noProgress(puzzle));
}
