import { HINT_LEVELS, type HintLevel } from '../../game/options.js';
import { localStore } from '../browser-store.js';
import { showsControl } from '../host.js';
import type { GridProperties } from '../properties.js';

const KEYS = { hints: 'music-grid-hints', sound: 'music-grid-sound', shade: 'music-grid-shade' };
type Preference = keyof typeof KEYS;

/**
 * With `persist`, remembers the player's choice of hints, sound and shade. A choice is restored only on a grid that
 * shows its control, so that the player can always change it again.
 */
export class PreferencesController {
  readonly #host: GridProperties;
  /** Each is applied once, so that the page can still set the attribute afterwards. */
  readonly #applied = new Set<Preference>();
  #isShadeOn = true;

  constructor(host: GridProperties) {
    this.#host = host;
  }

  chooseHintLevel(level: HintLevel): void {
    this.#host.hintLevel = level;
    this.#remember('hints', level);
  }

  get isShadeOn(): boolean {
    return this.#isShadeOn && showsControl(this.#host, 'shade');
  }

  toggleShade(): void {
    this.#isShadeOn = !this.#isShadeOn;
    this.#host.requestUpdate();
    this.#remember('shade', this.#isShadeOn ? 'on' : 'off');
  }

  toggleSound(): void {
    this.#host.muted = !this.#host.muted;
    this.#remember('sound', this.#host.muted ? 'off' : 'on');
  }

  apply(): void {
    const hints = this.#recallOnce('hints');
    const level = HINT_LEVELS.find((name) => name === hints);
    if (level) this.#host.hintLevel = level;
    const sound = this.#recallOnce('sound');
    if (sound) this.#host.muted = sound === 'off';
    if (this.#recallOnce('shade') === 'off') this.#isShadeOn = false;
  }

  #remember(preference: Preference, choice: string): void {
    if (this.#host.persist !== null) localStore.write(KEYS[preference], choice);
  }

  #recallOnce(preference: Preference): string | null {
    if (this.#host.persist === null || this.#applied.has(preference) || !showsControl(this.#host, preference))
      return null;
    this.#applied.add(preference);
    return localStore.read(KEYS[preference]);
  }
}
