// The settings beside a preview, and the snippet to copy.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { FRAME_PAGE, showPreview } from '../../snippets/preview.js';
import { renderScriptLinks } from '../../snippets/script-links.js';
import { longDate } from '../plan/dates.js';
import { findDifferences, findFirstMarkedWord, type Differences } from '../plan/differences.js';
import { setSettings } from '../plan/edits.js';
import { previewOf } from '../plan/preview.js';
import { SETTING_LABELS, SETTING_NAMES, toEmbed, type SettingName, type Settings } from '../plan/settings.js';
import { needsAgreement, renderDifferences } from './differences.js';
import { renderStaleArtwork } from './print.js';
import { renderSettingsForm, renderTextSetting } from './settings-form.js';
import { needsSiteCheck, renderNews, renderSiteCheck } from './site-check.js';
import type { View } from './view.js';

export function renderPublish(view: View): TemplateResult {
  return html`<div class="publishing">
    <div>${renderSettingsForm(view)} ${renderMethod(view)} ${renderCopying(view)}</div>
    ${renderPreview(view)}
  </div>`;
}

function renderPreview({ plan, now }: View): TemplateResult {
  const { day, isToday, embed } = previewOf(plan, now);
  const { method } = plan.settings;
  const fill = (place?: Element): void => place && embed && showPreview(place as HTMLElement, embed, method);
  return html`<figure>
    <figcaption class="note">
      ${isToday ? 'What your readers get today.' : `What your readers get on ${longDate(day)}, shown here with today’s date.`}
    </figcaption>
    ${guard([JSON.stringify(embed), method], () => html`<div id="preview" ${ref(fill)}></div>`)}
  </figure>`;
}

function renderMethod({ plan, intents }: View): TemplateResult {
  const renderOption = (method: Settings['method'], label: string): TemplateResult =>
    html`<label>
      <input type="radio" name="method" value=${method} .checked=${live(plan.settings.method === method)}
        @change=${() => intents.change('Choose tag or iframe', (before) => setSettings(before, { method }))} />
      ${label}
    </label>`;
  return html`<fieldset class="choice">
    <legend>Your site allows</legend>
    ${renderOption('tag', 'A script and a tag')} ${renderOption('iframe', 'Only an iframe')}
  </fieldset>`;
}

function renderInstructions(view: View): TemplateResult {
  const { settings, published } = view.plan;
  const isOnSite = published && !view.isLaunch;
  const framePage = settings['frame-page'];
  if (settings.method === 'iframe') {
    return html`<p id="instructions">
      Paste this into your page${isOnSite ? ', in place of what is there' : ''}. Safari forgets a frame’s streaks when it
      quits, unless the reader opens the game in its own tab. So use the tag if you can.
      ${settings['share-url'] ? nothing : 'Fill in the address to share, or many shared results will have no link.'}
      ${
        framePage && !framePage.startsWith(`${location.origin}/`)
          ? html`<b>The frame loads from ${framePage}. Have those files replaced with this site’s first.</b>`
          : nothing
      }
    </p>`;
  }
  const links = renderScriptLinks(toEmbed(settings, ''));
  const folder = settings['script-folder'];
  const place = folder ? `in ${folder}` : 'beside your page';
  return html`<p id="instructions">
      ${
        isOnSite
          ? html`<b>Replace the script file first.</b> Save ${links} ${place}, over the old, which may
              be too old for this HTML. Then paste this in place of your tag.`
          : html`Save ${links} ${place}. Then paste this into the page.`
      }
    </p>
    ${renderTextSetting(view, 'script-folder', { help: 'if your site keeps uploads elsewhere', placeholder: '/uploads/' })}`;
}

function renderScriptWarning({ plan, isLaunch }: View): TemplateResult | typeof nothing {
  const word = findFirstMarkedWord(plan);
  const isOwnFrame =
    plan.settings.method === 'iframe' && (plan.settings['frame-page'] ?? FRAME_PAGE) === FRAME_PAGE;
  if (!word || isLaunch || isOwnFrame) return nothing;
  return html`<p id="needs-script" class="banner warning">
    <b>You must replace the script.</b> One from before version 2 cannot read a word with an apostrophe or a hyphen, such
    as <bdi>${word}</bdi>, and would play a built-in word that day.
  </p>`;
}

/** What the editor must do before the HTML is handed out. */
function findObstacle({ plan, refused, agreedTo }: View, differences: Differences): string | undefined {
  const isShown = (name: SettingName): boolean => name !== 'script-folder' || plan.settings.method === 'tag';
  const wrong = SETTING_NAMES.find((name) => refused?.[name] && isShown(name));
  if (wrong) return `Mend “${SETTING_LABELS[wrong]}” to get the HTML.`;
  if (needsAgreement(differences, agreedTo))
    return 'Put those days back, or tick the box above, to get the HTML.';
  return undefined;
}

function renderDealing({ plan, hasFailedToDeal }: View): TemplateResult {
  const failed = [...plan.days].find(([, planned]) => hasFailedToDeal(planned));
  return failed
    ? html`<p class="problem">${longDate(failed[0])} has no board. Open that day and deal another.</p>`
    : html`<p>The HTML to copy will be here when every board is made.</p>`;
}

function renderSnippet(view: View): TemplateResult {
  const { plan, now, snippet, intents } = view;
  const differences = findDifferences(plan, now);
  const obstacle = findObstacle(view, differences);
  return html`${renderDifferences(view, differences)} ${renderStaleArtwork(view)} ${renderScriptWarning(view)} ${renderInstructions(view)}
    ${
      obstacle
        ? html`<p id="obstacle" class="problem">${obstacle}</p>`
        : html`<pre id="code" class="scrolls" tabindex="0" role="group" aria-label="The HTML to copy" @copy=${intents.snippetCopied}>${snippet}</pre>`
    }`;
}

/** The button stays while boards are dealt, since a press on it may be what ends the typing of a new first day. */
function renderCopying(view: View): TemplateResult {
  const { plan, snippet, intents } = view;
  if (needsSiteCheck(view)) return renderSiteCheck(view);
  return html`${view.news && !view.opened ? html`<div id="news" class="banner" tabindex="-1">${renderNews(view.news)}</div>` : nothing}
    ${snippet === undefined ? renderDealing(view) : renderSnippet(view)}
    <div class="actions">
      <button id="copy" type="button" class="primary" @click=${intents.copySnippet}>Copy the HTML</button>
      <span class="note">No word can be read in it. That stops a glance, but it is no lock.</span>
    </div>
    ${
      plan.published
        ? nothing
        : html`<p class="note">
            This is a new daily, in which every reader starts from nothing. To change one that is on your site,
            <a href="#come-back" @click=${() => intents.show({ showsComeBack: true })}>open that one</a>.
          </p>`
    }`;
}
