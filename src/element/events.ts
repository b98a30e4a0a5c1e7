import type { Cell } from '../engine/board/cell.js';
import type { LineKind } from '../engine/board/layout.js';
import type { Technique } from '../engine/index.js';
import type { RefusalReason } from '../game/moves.js';
import type { HintLevel } from '../game/options.js';
import type { ProblemCode } from '../game/problem.js';

export interface GridDetail {
  /** The board as grid text. */
  readonly grid: string;
}

/** What a game has taken so far. */
export interface Counts {
  readonly moves: number;
  readonly elapsedMs: number;
  /** The highest used in this game. */
  readonly hintLevel: HintLevel;
  readonly stepsShown: number;
  /** Clashing letters that were tried, refused or not. */
  readonly mistakes: number;
}

export interface RevealedDetail extends GridDetail, Counts {}

export interface GameReplacedDetail {
  readonly before: Counts;
  readonly after: Counts;
}

export interface SolvedDetail extends GridDetail, Counts {
  readonly givens: string;
  readonly symbols: string;
  /** What the rings spell. */
  readonly word: string | null;
}

export interface InvalidMoveDetail extends Cell {
  /** Null for a clear. */
  readonly symbol: string | null;
  readonly reason: RefusalReason;
  readonly conflicts: readonly (Cell & { readonly line: LineKind })[];
}

export interface StepShownDetail extends Cell {
  /** In this game, this one included. */
  readonly stepsShown: number;
  /** Null where the step points at a wrong letter. */
  readonly technique: Technique | null;
}

export interface WordFoundDetail {
  readonly word: string;
}

export interface ConfigErrorDetail {
  readonly attribute: string;
  readonly code: ProblemCode;
  readonly message: string;
}

export interface SaveErrorDetail {
  readonly reason: 'full' | 'blocked' | 'later-version';
  readonly message: string;
}

export interface MusicGridEventMap {
  started: CustomEvent<GridDetail>;
  solved: CustomEvent<SolvedDetail>;
  'invalid-move': CustomEvent<InvalidMoveDetail>;
  input: CustomEvent<GridDetail>;
  change: CustomEvent<GridDetail>;
  'step-shown': CustomEvent<StepShownDetail>;
  'word-found': CustomEvent<WordFoundDetail>;
  revealed: CustomEvent<RevealedDetail>;
  'game-replaced': CustomEvent<GameReplacedDetail>;
  restored: CustomEvent<GridDetail>;
  'config-error': CustomEvent<ConfigErrorDetail>;
  'save-error': CustomEvent<SaveErrorDetail>;
}

type WithDomEvents<EventMap> = EventMap & Omit<HTMLElementEventMap, keyof EventMap>;

/**
 * The type of `addEventListener` and `removeEventListener` on an element. The events are not added to the global
 * event map, where `change` and `input` would clash with the DOM's own.
 */
export interface ListenerMethod<Host, Options, EventMap = MusicGridEventMap> {
  <Name extends keyof WithDomEvents<EventMap>>(
    name: Name,
    listener: (this: Host, event: WithDomEvents<EventMap>[Name]) => unknown,
    options?: boolean | Options,
  ): void;
  (name: string, listener: EventListenerOrEventListenerObject, options?: boolean | Options): void;
}

/** The type of `raiseEvent` for an element with these events. */
export type Raise<EventMap> = <Name extends keyof EventMap & string>(
  host: EventTarget,
  name: Name,
  detail: EventMap[Name] extends CustomEvent<infer Detail> ? Detail : never,
) => void;

/** The one way in which either element raises an event. */
export function raiseEvent(host: EventTarget, name: string, detail: unknown): void {
  host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

export const raise: Raise<MusicGridEventMap> = raiseEvent;
