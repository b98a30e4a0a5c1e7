import { render } from 'lit';
import type {} from 'music-grid';
import { Maker } from './make/maker.js';
import { newDraft } from './make/draft.js';
import { DRAFT_KEY, migrateDraft, readStoredDraft } from './formats/maker-draft.js';
import { renderPage } from './make/views/page.js';
import { byId } from './shared/page.js';

const draft = (await migrateDraft(readStoredDraft())) ?? newDraft();
byId('opening').remove();
const maker = new Maker(draft, (state, actions) => render(renderPage(state, actions), byId('maker')));

/** The draft keeps the link from here on, so the address drops it: a reload must not open it again. */
function openLinkInAddress(): void {
  if (!/^#v[=\d%]/.test(location.hash)) return;
  maker.openLink(location.hash);
  history.replaceState(null, '', location.pathname + location.search);
}

addEventListener('hashchange', openLinkInAddress);
addEventListener('storage', ({ key }) => key === DRAFT_KEY && maker.reloadDraft());
// A page that comes back from the browser's cache has missed those events.
addEventListener('pageshow', ({ persisted }) => persisted && maker.reloadDraft());
maker.changeDraft({});
openLinkInAddress();
