// The Embed page: a form for one puzzle, its preview, its events and the HTML to copy.
import { render } from 'lit';
import 'music-grid';
import { localStore } from 'music-grid/element/browser-store';
import 'music-grid/i18n/locales/ar';
import 'music-grid/i18n/locales/de';
import 'music-grid/i18n/locales/es';
import 'music-grid/i18n/locales/fr';
import { FRAME_PAGE, showPreview } from './snippets/preview.js';
import { renderScriptLinks } from './snippets/script-links.js';
import { writeIframe, writeTag } from './snippets/snippets.js';
import { hasList, readEmbedDraft } from './formats/embed-draft.js';
import { readEmbedForm, saveEmbedForm } from './formats/embed-form.js';
import { logEvents } from './embedding/event-log.js';
import { fillForm, readFields, readOptions, showWhatApplies } from './embedding/options.js';
import { copyText } from './shared/copy-box.js';
import { byId } from './shared/page.js';

const TYPING_PAUSE_MS = 300;

const form = byId<HTMLFormElement>('options');
let previewTimer: number | undefined;

function updateCode(): void {
  const fields = readFields(form);
  const { embed, method } = readOptions(fields);
  showWhatApplies(fields);
  render(renderScriptLinks(embed), byId('downloads'));
  byId('code').textContent = method === 'iframe' ? writeIframe(embed, FRAME_PAGE) : writeTag(embed);
  byId('copied').textContent = '';
}

function updatePreview(): void {
  const { embed, method } = readOptions(readFields(form));
  showPreview(byId('preview'), embed, method);
}

fillForm(form, readEmbedForm(localStore));
byId('list-moved').hidden = !hasList(readEmbedDraft(localStore));

// The listener is on the document, because some of the form's fields stand outside the form.
document.addEventListener('input', (event) => {
  // The boards on the page raise an `input` event of their own.
  if (event instanceof CustomEvent) return;
  saveEmbedForm(localStore, readFields(form));
  updateCode();
  clearTimeout(previewTimer);
  previewTimer = setTimeout(updatePreview, TYPING_PAUSE_MS);
});
form.addEventListener('submit', (event) => event.preventDefault());
byId('copy').addEventListener('click', async () => {
  byId('copied').textContent = await copyText(byId('code').textContent, byId('code'));
});
logEvents(byId('events'), byId('preview'));
updateCode();
updatePreview();
