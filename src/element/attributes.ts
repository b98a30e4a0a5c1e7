import { LitElement } from 'lit';
import type { Difficulty } from '../engine/reason/ladder.js';
import { DEFAULT_SYMBOLS } from '../engine/board/symbols.js';
import { keyword, readHintLevel, type HintLevel } from '../game/options.js';

const asText = (text: string | null): string | null => text;
const asFlag = (text: string | null): boolean => text !== null;

/** How each property reads its attribute. */
const READERS: Record<string, (text: string | null) => unknown> = {
  givens: asText,
  hintLevel: (text) => readHintLevel(text).value,
  symbols: (text) => text ?? DEFAULT_SYMBOLS,
  size: (text) => (text ? Number(text) : null),
  difficulty: (text) => keyword(text) || 'easy',
  seed: asText,
  controls: asText,
  persist: asText,
  muted: asFlag,
  readOnly: asFlag,
  disabled: asFlag,
  name: (text) => text ?? '',
  required: asFlag,
};

const attributeOf = (property: string): string => property.replace('L', '-l').toLowerCase();

/** As on a native input, each of these properties is a view of its attribute, so the two never disagree. */
export class AttributeElement extends LitElement {
  /**
   * The puzzle as grid text. By default the calendar puzzle, or a generated one if `seed` is set or
   * `symbols`, `size` or `difficulty` is changed.
   * @attr
   */
  declare givens: string | null;
  /**
   * What empty cells show: `none` (the default), `count` or `letters`; also 0, 1 or 2.
   * @attr hint-level
   * @type {'none' | 'count' | 'letters'}
   */
  declare hintLevel: HintLevel;
  /**
   * 5 to 13 different characters. `MUSIC` by default.
   * @attr
   */
  declare symbols: string;
  /**
   * The board's side, 4 to 13. By default that of `givens`, else the largest that the symbols fill.
   * @attr
   */
  declare size: number | null;
  /**
   * The grade of a generated puzzle: `easy` (the default), `medium`, `hard` or `expert`.
   * @attr
   * @type {'easy' | 'medium' | 'hard' | 'expert'}
   */
  declare difficulty: Difficulty;
  /**
   * Picks the generated puzzle: any text, `daily` for the player's date, or `random`. By default a fixed one.
   * @attr
   */
  declare seed: string | number | null;
  /**
   * `none`, or any of `pad hints step notes undo reset sound new reveal`. By default all but the last two.
   * @attr
   */
  declare controls: string | null;
  /**
   * Saves progress in `localStorage`, one save for each puzzle. A value names the save.
   * @attr
   */
  declare persist: string | boolean | null;
  /**
   * A refusal makes no sound.
   * @attr
   */
  declare muted: boolean;
  /**
   * The board can be read and moved about in, but not changed.
   * @attr readonly
   */
  declare readOnly: boolean;
  /**
   * The element takes no input and no focus, and a form leaves it out.
   * @attr
   */
  declare disabled: boolean;
  /**
   * The name under which a form submits `value`.
   * @attr
   */
  declare name: string;
  /**
   * A form is valid only once the puzzle is solved.
   * @attr
   */
  declare required: boolean;

  static {
    for (const [property, read] of Object.entries(READERS)) {
      const attribute = attributeOf(property);
      Object.defineProperty(this.prototype, property, {
        configurable: true,
        get(this: Element) {
          return read(this.getAttribute(attribute));
        },
        set(this: Element, value: unknown) {
          const isFlag = read === asFlag;
          if (value == null || value === false || (isFlag && value === 0)) this.removeAttribute(attribute);
          else this.setAttribute(attribute, isFlag || value === true ? '' : String(value));
        },
      });
    }
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...Object.keys(READERS).map(attributeOf)];
  }

  override attributeChangedCallback(): void {
    this.requestUpdate();
  }

  override connectedCallback(): void {
    // A property set before the script loaded sits on the instance, where it hides the accessor.
    for (const property of [...Object.keys(READERS), 'value', 'messages']) {
      const early = Object.getOwnPropertyDescriptor(this, property);
      if (early && Reflect.deleteProperty(this, property)) Reflect.set(this, property, early.value);
    }
    super.connectedCallback();
    this.requestUpdate();
  }
}
