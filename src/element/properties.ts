import { DEFAULT_SYMBOLS } from '../engine/board/symbols.js';
import type { Difficulty } from '../engine/index.js';
import { keyword, readHintLevel, readHover, readMistakes } from '../game/options.js';
import type { HintLevel, Hover, Mistakes } from '../game/options.js';
import { MovableElement } from './movable-element.js';
import { reflects } from './reflects.js';

const asText = (text: string | null): string | null => text;
const asNumber = (text: string | null): number | null => (text ? Number(text) : null);
const asFlag = (text: string | null): boolean => text !== null;

/** The attributes of `<music-grid>`. This is all that the controllers know of their host. */
export class GridProperties extends MovableElement {
  /**
   * The puzzle as grid text. By default the calendar puzzle, or a generated one if `word` or `seed` is set or
   * `symbols`, `size` or `difficulty` is changed.
   * @attr givens
   */
  @reflects(asText) givens!: string | null;

  /**
   * Generates a puzzle with walls, whose rings spell this word or phrase: up to 24 letters, 3 to 13 of them
   * different, none more than six times. It wins over `symbols`. With `givens` it only supplies the symbols.
   * @attr word
   */
  @reflects(asText) word!: string | null;

  /**
   * Any text, shown above the board.
   * @attr clue
   */
  @reflects(asText) clue!: string | null;

  /**
   * With `givens`: the cells that spell the answer, with `/` between words and any apostrophe or hyphen in its place, as in `r1c2 r4c4 / r5c1`.
   * @attr rings
   */
  @reflects(asText) rings!: string | null;

  /**
   * 5 to 13 different characters, or from 3 with walled `givens`. `MUSIC` by default.
   * @attr symbols
   */
  @reflects((text) => text ?? DEFAULT_SYMBOLS) symbols!: string;

  /**
   * The board's side, 4 to 13. By default that of `givens`, else one that suits the word or the symbols.
   * @attr size
   */
  @reflects(asNumber) size!: number | null;

  /**
   * The grade of a generated puzzle: `easy` (the default), `medium`, `hard` or `expert`. For a word these are levels 1,
   * 3, 5 and 7, and `starter` is below level 1.
   * @type {'starter' | 'easy' | 'medium' | 'hard' | 'expert'}
   * @attr difficulty
   */
  @reflects((text) => keyword(text) || 'easy') difficulty!: Difficulty;

  /**
   * For a `word`: 1 to 7, how hard the puzzle is once the word is known. It wins over `difficulty`.
   * @type {number | null}
   * @attr level
   */
  @reflects(asNumber) level!: number | null;

  /**
   * Picks the generated puzzle: any text, `daily` for the player's date, or `random`. By default a fixed one.
   * @attr seed
   */
  @reflects(asText) seed!: string | number | null;

  /**
   * What empty cells show: `none` (the default), `count` or `letters`; also 0, 1 or 2.
   * @type {'none' | 'count' | 'letters'}
   * @attr hint-level
   */
  @reflects((text) => readHintLevel(text).value, 'hint-level') hintLevel!: HintLevel;

  /**
   * `refuse` (the default), or `allow`: a clashing letter is then placed and marked.
   * @type {'refuse' | 'allow'}
   * @attr mistakes
   */
  @reflects((text) => readMistakes(text).value) mistakes!: Mistakes;

  /**
   * `select` (the default), or `off`: the mouse then selects only by a click, and no key is taken without focus.
   * @type {'select' | 'off'}
   * @attr hover
   */
  @reflects((text) => readHover(text).value) hover!: Hover;

  /**
   * `none`, or any of `pad hints step notes undo reset sound music`, which are the default, and
   * `new reveal timer fill help shade`.
   * @attr controls
   */
  @reflects(asText) controls!: string | null;

  /**
   * Saves progress in `localStorage`, one save for each puzzle. A value names the save.
   * @attr persist
   */
  @reflects(asText) persist!: string | boolean | null;

  /**
   * A letter sounds its note when it is placed, and the word and the solved board play as tunes.
   * @attr music
   */
  @reflects(asFlag) music!: boolean;

  /**
   * The element makes no sound: no beep at a refusal, and no music.
   * @attr muted
   */
  @reflects(asFlag) muted!: boolean;

  /**
   * The board can be read and moved about in, but not changed.
   * @attr readonly
   */
  @reflects(asFlag) readOnly!: boolean;

  /**
   * The element takes no input and no focus, and a form leaves it out.
   * @attr disabled
   */
  @reflects(asFlag) disabled!: boolean;

  /**
   * The name under which a form submits `value`.
   * @attr name
   */
  @reflects((text) => text ?? '') name!: string;

  /**
   * A form is valid only once the puzzle is solved, and not by Reveal.
   * @attr required
   */
  @reflects(asFlag) required!: boolean;
}
