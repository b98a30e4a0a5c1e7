// The Embed page once made dailies too, and stored its form as a bare query string. That draft may hold an editor's only
// copy of their list, so it is read and never written.
import type { Store } from 'music-grid/session/store';

const KEY = 'music-grid-site:embedding';

/** It has no fields if there is no such draft. */
export function readEmbedDraft(store: Store): URLSearchParams {
  return new URLSearchParams(store.read(KEY) ?? '');
}

export function hasList(draft: URLSearchParams): boolean {
  return Boolean(draft.get('words')?.trim());
}
