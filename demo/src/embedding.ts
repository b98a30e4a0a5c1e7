import { html, render } from 'lit';
import 'music-grid/daily';
import 'music-grid/locales/ar';
import 'music-grid/locales/de';
import 'music-grid/locales/es';
import 'music-grid/locales/fr';
import { scriptsFor, type Embed } from './embed/embed.js';
import { logEvents } from './embedding/event-log.js';
import { showMonth } from './embedding/month.js';
import { readOptions, restoreDraft, saveDraft, showWhatApplies } from './embedding/options.js';
import { showPreview } from './embedding/preview.js';
import { fileName, writeIframe, writeTag } from './embedding/snippets.js';
import { byId, copyOnClick } from './shared/page.js';

const TYPING_PAUSE_MS = 300;

const form = byId<HTMLFormElement>('options');
let previewTimer: number | undefined;

function showDownloads(embed: Embed): void {
  const links = scriptsFor(embed).map(
    (path, index) => html`${index ? ' and ' : ''}<a href="build/${path}" download>${fileName(path)}</a>`,
  );
  render(links, byId('downloads'));
}

function showCode(): void {
  const { embed, method } = readOptions(form);
  showWhatApplies(form);
  showDownloads(embed);
  byId('code').textContent = method === 'iframe' ? writeIframe(embed) : writeTag(embed);
  byId('copied').textContent = '';
}

function showEffect(): void {
  const options = readOptions(form);
  showPreview(byId('preview'), options);
  if (options.embed.tag === 'music-grid-daily') showMonth(options.embed);
}

for (const zone of Intl.supportedValuesOf('timeZone')) byId('zones').append(new Option(zone));
// A list then begins with today's puzzle.
byId<HTMLInputElement>('start').valueAsNumber = Date.now() - new Date().getTimezoneOffset() * 60_000;
restoreDraft(form);

// Some of the form's fields stand outside it, where their events do not pass through it.
document.addEventListener('input', (event) => {
  if (event instanceof CustomEvent) return;
  saveDraft(form);
  showCode();
  clearTimeout(previewTimer);
  previewTimer = setTimeout(showEffect, TYPING_PAUSE_MS);
});
form.addEventListener('submit', (event) => event.preventDefault());
copyOnClick(byId('copy'), byId('code'), byId('copied'));
logEvents(byId('events'), byId('preview'));
showCode();
showEffect();
