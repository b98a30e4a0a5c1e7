// The editor's desk. The plan and its rules are in desk/plan; this file joins them to the page.
import { render } from 'lit';
import 'music-grid/daily';
import { firstOfMonth } from 'music-grid/game/days';
import { localStore } from 'music-grid/element/browser-store';
import 'music-grid/i18n/locales/ar';
import 'music-grid/i18n/locales/de';
import 'music-grid/i18n/locales/es';
import 'music-grid/i18n/locales/fr';
import { createIntents, randomId } from './desk/intents.js';
import { holdWhilePressed } from './desk/pressing.js';
import { Desk } from './desk/plan/desk.js';
import { todayOf, writeSnippet } from './desk/plan/plan.js';
import { PlanStore } from './desk/plan/plan-store.js';
import { startOf } from './desk/plan/settings.js';
import { renderDesk } from './desk/views/page.js';
import type { Screen } from './desk/views/view.js';
import { FRAME_PAGE } from './snippets/preview.js';
import { hasList, readEmbedDraft } from './formats/embed-draft.js';
import { byId } from './shared/page.js';

/** How often the page is drawn while boards are being dealt. */
const PROGRESS_MS = 100;
const MINUTE_MS = 60_000;

let progressTimer: number | undefined;

const plans = new PlanStore(localStore);
// A plan of an earlier version may need its boards made first.
render('Opening the desk…', byId('desk'));
await plans.upgrade();

const isHeld = holdWhilePressed(draw);
const desk = new Desk({
  plans,
  now: () => Date.now(),
  randomId,
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  onProgress() {
    progressTimer ??= setTimeout(draw, PROGRESS_MS);
  },
});
const hasEmbedDraft = hasList(readEmbedDraft(localStore));
const intents = createIntents(desk, { screen: () => screen, show, reset });
let screen = firstScreen();

function firstScreen(): Screen {
  return { month: firstOfMonth(todayOf(desk.plan.settings, Date.now())), answers: { answers: {} } };
}

function draw(): void {
  clearTimeout(progressTimer);
  progressTimer = undefined;
  if (isHeld()) return;
  desk.refresh();
  const { plan, lastChange, storeFailure } = desk;
  const view = {
    ...screen,
    plan,
    lastChange,
    storeFailure,
    hasEmbedDraft,
    intents,
    month: Math.max(screen.month, firstOfMonth(startOf(plan.settings))),
    now: Date.now(),
    snippet: writeSnippet(plan, FRAME_PAGE),
    others: screen.showsComeBack ? desk.others : [],
    unreadable: plans.unreadable(),
    hasFailedToDeal: desk.hasFailedToDeal.bind(desk),
  };
  render(renderDesk(view), byId('desk'));
}

/** Draws the page, and then takes the focus to whatever has just opened or closed. */
function show(changes: Partial<Screen>): void {
  const before = screen;
  screen = { ...screen, ...changes };
  draw();
  if (screen.openDay !== before.openDay) {
    const dialog = byId<HTMLDialogElement>('day');
    if (screen.openDay === undefined) dialog.close();
    else dialog.showModal();
  }
  // The proof fills the page, so the browser's Back button must lead to the desk and not away from it.
  if (screen.showsProof && !before.showsProof) history.pushState(null, '');
  if (Boolean(screen.showsProof) !== Boolean(before.showsProof))
    byId(screen.showsProof ? 'proof-heading' : 'show-proof').focus();
}

function reset(changes: Partial<Screen>): void {
  screen = firstScreen();
  show(changes);
  document.querySelector<HTMLElement>(screen.opened ? '#opened' : '#come-back summary')?.focus();
}

// Days lock at midnight, and another tab may change the plan.
setInterval(draw, MINUTE_MS);
addEventListener('storage', draw);
addEventListener('pageshow', draw);
addEventListener('popstate', () => show({ showsProof: false }));
addEventListener('beforeunload', (event) => desk.storeFailure && event.preventDefault());

show(desk.problems.length > 0 ? { opened: { source: 'browser', problems: desk.problems } } : {});
if (hasEmbedDraft && desk.isFirstVisit) intents.openEmbedDraft();
