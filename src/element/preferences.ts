// With `persist`, the player's choices are remembered for the whole site.
import { HINT_LEVELS } from '../game/options.js';
import { localStore } from './browser-store.js';
import type { GridProperties } from './properties.js';
import type { Play } from './state/play.js';

/** Each but `rule` is named after its control. */
export type Preference = 'hints' | 'sound' | 'music' | 'shade' | 'rule';

const APPLY: Record<Preference, (choice: string, host: GridProperties, play: Play) => void> = {
  hints(choice, host) {
    host.hintLevel = HINT_LEVELS.find((level) => level === choice) ?? host.hintLevel;
  },
  sound(choice, host) {
    host.muted = choice === 'off';
  },
  music(choice, host) {
    host.music = choice === 'on';
  },
  shade(choice, _host, play) {
    play.ui = { ...play.ui, isShadeOn: choice !== 'off' };
  },
  rule(choice, _host, play) {
    play.ui = { ...play.ui, knowsRule: choice === 'known' };
  },
};

export function choose(host: GridProperties, play: Play, preference: Preference, choice: string): void {
  APPLY[preference](choice, host, play);
  if (host.persist !== null) localStore.write(`music-grid-${preference}`, choice);
}

/**
 * Applies the stored choices that are not in `recalled` yet. Each is applied once, so that the page can still set the
 * attribute afterwards, and only on a grid that shows its control, so that the player can change it again.
 */
export function recall(host: GridProperties, play: Play, recalled: Set<Preference>): void {
  if (host.persist === null) return;
  for (const preference of Object.keys(APPLY) as Preference[]) {
    if (recalled.has(preference) || (preference !== 'rule' && !play.controls.includes(preference))) continue;
    recalled.add(preference);
    const choice = localStore.read(`music-grid-${preference}`);
    if (choice) APPLY[preference](choice, host, play);
  }
}
