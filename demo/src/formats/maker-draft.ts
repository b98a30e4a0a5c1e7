// Saves the draft, and reads back one of any released version. docs/formats.md describes them.
import { localStore } from 'music-grid/element/browser-store';
import { isRecord, parseJson, versionOf } from 'music-grid/formats/json';
import type { StoreFailure } from 'music-grid/session/store';
import * as v from 'valibot';
import { fromStored } from '../make/deal-puzzles.js';
import { COPIES, DIFFICULTIES, newDraft, SIZES, type Draft, type StoredPuzzle } from '../make/draft.js';
import { LANGUAGE_NAMES, type Language } from '../make/words.js';

export const DRAFT_KEY = 'music-grid-maker';
const VERSION = 3;

function isBoard(stored: StoredPuzzle): boolean {
  try {
    return fromStored(stored).size > 0;
  } catch {
    return false;
  }
}

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
const CELLS = v.array(v.number());
const PUZZLE = v.pipe(
  v.object({
    symbols: v.string(),
    givens: v.string(),
    rings: v.nullable(v.string()),
    grade: v.picklist(DIFFICULTIES),
  }),
  v.check((stored) => isBoard(stored)),
);
const HAND_BOARD = v.pipe(
  v.object({
    size: COUNT,
    symbols: v.array(v.string()),
    cells: CELLS,
    spelling: v.optional(v.array(CELLS)),
    past: v.array(CELLS),
    lastSolvable: v.optional(CELLS),
  }),
  v.check(({ size, cells, past, lastSolvable = cells }) =>
    [cells, lastSolvable, ...past].every(({ length }) => length === size ** 2),
  ),
);

/** A record without its damaged items. */
function soundItems<Item>(
  item: v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, Record<string, Item>> {
  return v.pipe(
    v.record(v.string(), v.unknown()),
    v.transform(
      (items) =>
        Object.fromEntries(Object.entries(items).filter(([, each]) => v.is(item, each))) as Record<
          string,
          Item
        >,
    ),
  );
}

const FIELDS: { [Name in keyof Draft]: v.GenericSchema<unknown, Draft[Name]> } = {
  text: v.string(),
  answers: soundItems(v.string()),
  language: v.picklist(Object.keys(LANGUAGE_NAMES) as Language[]),
  kind: v.picklist(['word', 'symbols']),
  difficulty: v.picklist(DIFFICULTIES),
  size: v.picklist(SIZES),
  copies: v.picklist(COPIES),
  puzzles: soundItems(v.array(PUZZLE)),
  seed: v.string(),
  deals: soundItems(COUNT),
  byHand: v.array(v.string()),
  handBoards: soundItems(HAND_BOARD),
  selected: COUNT,
  allowsHelp: v.boolean(),
  smallLetters: v.boolean(),
  withPosition: v.boolean(),
  openedLink: v.string(),
  openedLinkSettings: v.object({ allowsHelp: v.boolean(), smallLetters: v.boolean() }),
};

/** A field that is missing or damaged takes its default, and the others are kept. */
function readFields(stored: Record<string, unknown>): Draft {
  const fields = Object.entries(FIELDS).flatMap(([name, schema]) => {
    const { success, output } = v.safeParse(schema, stored[name]);
    return success ? [[name, output]] : [];
  });
  return { ...newDraft(), ...Object.fromEntries(fields) };
}

/** Undefined if the text is no draft of today's version. */
export function parseDraft(text: string | null): Draft | undefined {
  const stored = parseJson(text);
  return isRecord(stored) && stored.version === VERSION ? readFields(stored) : undefined;
}

/** As `parseDraft`, for any released version. An earlier one holds only seeds, so its puzzles are dealt once more. */
export async function migrateDraft(text: string | null): Promise<Draft | undefined> {
  const stored = parseJson(text);
  if (!isRecord(stored) || versionOf(text) >= VERSION) return parseDraft(text);
  const { fromSeeds } = await import('./seeds-v1/maker-draft.js');
  return fromSeeds(readFields(stored), stored);
}

export function readStoredDraft(): string | null {
  return localStore.read(DRAFT_KEY);
}

/** Returns why the draft could not be saved, or undefined if it was. */
export function saveDraft(draft: Draft): StoreFailure | undefined {
  return localStore.write(DRAFT_KEY, JSON.stringify({ version: VERSION, ...draft }));
}
