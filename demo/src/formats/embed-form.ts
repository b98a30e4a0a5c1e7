// Keeps the Embed page's form between visits.
import { parseJson } from 'music-grid/formats/json';
import type { Store } from 'music-grid/session/store';
import * as v from 'valibot';
import { readEmbedDraft } from './embed-draft.js';

const KEY = 'music-grid-site:embedding-form';
const VERSION = 1;
const StoredForm = v.object({ version: v.literal(VERSION), fields: v.string() });

/** Earlier forms could hold a grade in place of a level. */
const LEVEL_OF_GRADE = new Map(Object.entries({ easy: '1', medium: '3', hard: '5', expert: '7' }));

function fieldsOfDraft(store: Store): URLSearchParams {
  const fields = readEmbedDraft(store);
  if (fields.get('kind') === 'word') fields.set('level', fields.get('difficulty') || 'easy');
  if (fields.get('lang') === '') fields.set('lang', 'en');
  return fields;
}

export function readEmbedForm(store: Store): URLSearchParams {
  const stored = parseJson(store.read(KEY));
  const fields = v.is(StoredForm, stored) ? new URLSearchParams(stored.fields) : fieldsOfDraft(store);
  const level = LEVEL_OF_GRADE.get(fields.get('level') ?? '');
  if (level) fields.set('level', level);
  return fields;
}

export function saveEmbedForm(store: Store, fields: URLSearchParams): void {
  store.write(KEY, JSON.stringify({ version: VERSION, fields: `${fields}` }));
}
