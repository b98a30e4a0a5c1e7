// Keeps the Embed page's form between visits.
import { isRecord, parseJson, type Store } from 'music-grid/session/store';

const DRAFT_KEY = 'music-grid-site:embedding-form';
const VERSION = 1;

/**
 * The page once made dailies too, and stored its form here as a query string. That draft may hold an editor's only copy
 * of their list, so it is read and never written.
 */
const OLD_DRAFT_KEY = 'music-grid-site:embedding';

/** The form's fields as they were stored under the old key. It has no fields if there is no such draft. */
export function readOldDraft(store: Store): URLSearchParams {
  return new URLSearchParams(store.read(OLD_DRAFT_KEY) ?? '');
}

export function hasList(draft: URLSearchParams): boolean {
  return Boolean(draft.get('words')?.trim());
}

export function readDraft(store: Store): URLSearchParams {
  const stored = parseJson(store.read(DRAFT_KEY));
  if (isRecord(stored) && stored.version === VERSION) return new URLSearchParams(`${stored.fields}`);

  const fields = readOldDraft(store);
  // A word that was dealt by its grade keeps that grade in place of a level, and so keeps its puzzle.
  if (fields.get('kind') === 'word') fields.set('level', fields.get('difficulty') || 'easy');
  if (fields.get('lang') === '') fields.set('lang', 'en');
  return fields;
}

export function saveDraft(store: Store, fields: URLSearchParams): void {
  store.write(DRAFT_KEY, JSON.stringify({ version: VERSION, fields: `${fields}` }));
}
