// Brings a plan up to date with the snippet that is on the editor's site, which a colleague may have replaced.
import type { Day } from 'music-grid/game/days';
import { isSameDay, mergePlans } from './merge.js';
import { planOfPublished } from './open.js';
import { withPublished, type Plan, type PublishedPlan } from './plan.js';
import { hasSameBoard, type PlannedDay } from './planned-day.js';
import { damagedDates, publishedChecksum } from './published.js';
import { SETTING_NAMES, type SettingName } from './settings.js';

/** What a plan took over from the site. */
export interface News {
  readonly days: readonly Day[];
  readonly settings: readonly SettingName[];
  readonly hasWaitingWords: boolean;
  /** The site has an earlier snippet of this plan: the last that was copied never got there. */
  readonly isSiteBehind: boolean;
}

/** Two sites may give their dailies one name, so the first day or a board must agree too. */
export function isSameDaily(plan: Plan, site: PublishedPlan): plan is PublishedPlan {
  if (!plan.published || plan.settings.name !== site.settings.name) return false;
  const hasSiteBoard = ([day, planned]: [Day, PlannedDay]): boolean => {
    const other = site.days.get(day);
    return Boolean(other?.puzzle && hasSameBoard(other, planned));
  };
  return (
    plan.published.settings.start === site.settings.start ||
    plan.earlierPublished.includes(publishedChecksum(site.published)) ||
    [...plan.days].some(hasSiteBoard)
  );
}

export function catchUp(plan: PublishedPlan, site: PublishedPlan, now: number): { plan: Plan; news: News } {
  // A snippet that was pasted without its script, or is of the other method, says nothing of these two.
  const { 'script-folder': folder, 'frame-page': page } = plan.published.settings;
  const settings = {
    ...site.published.settings,
    'script-folder': site.settings['script-folder'] ?? folder,
    'frame-page': site.settings['frame-page'] ?? page,
  };
  const published = { ...site.published, settings };
  const isSiteBehind = plan.earlierPublished.includes(publishedChecksum(published));

  const base = { ...planOfPublished(plan.published, now), printed: plan.printed };
  // The desk publishes no word that waits in the box, so nobody took out one that the site lacks.
  const waitingWords = `${base.waitingWords}\n${site.waitingWords}`.trim();
  const theirs = { ...site, settings, waitingWords, days: new Map(site.days) };
  // A code that was damaged on its way is nobody's change.
  for (const day of damagedDates(published)) {
    const planned = base.days.get(day);
    if (planned) theirs.days.set(day, planned);
  }
  // Artwork that was saved here stays on record, so that a colleague's change to its day is noticed.
  theirs.printed = new Map([...site.printed, ...plan.printed]);
  const merged = isSiteBehind ? plan : mergePlans(base, plan, theirs);

  const dates = [...new Set([...plan.days.keys(), ...merged.days.keys()])].sort(
    (first, second) => first - second,
  );
  const extraAttributes = { ...plan.extraAttributes, ...site.extraAttributes };
  return {
    plan: withPublished({ ...merged, extraAttributes, published: plan.published }, published),
    news: {
      days: dates.filter((day) => !isSameDay(plan.days.get(day), merged.days.get(day))),
      settings: SETTING_NAMES.filter((name) => plan.settings[name] !== merged.settings[name]),
      hasWaitingWords: merged.waitingWords !== plan.waitingWords,
      isSiteBehind,
    },
  };
}
