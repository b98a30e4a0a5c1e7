import type { Board } from '../../engine/board/board.js';
import type { Game } from '../../game/game.js';
import type { Control, HintLevel } from '../../game/options.js';
import type { Feedback } from '../wording/feedback.js';
import type { ShownStep } from '../wording/explanation.js';
import type { Say } from '../wording/messages.js';
import type { Shading } from './shade.js';

type Handler<Kind extends Event> = (event: Kind) => void;

/** What a view may ask for, and where it passes on keys and pointer events. */
export interface Intents {
  readonly step: () => void;
  readonly turnStepPage: (by: 1 | -1) => void;
  readonly toggleNotes: () => void;
  readonly fillNotes: () => void;
  readonly undo: () => void;
  readonly redo: () => void;
  readonly reset: () => void;
  readonly newPuzzle: () => void;
  readonly reveal: () => void;
  readonly playToday: () => void;
  readonly setPaused: (isPaused: boolean) => void;
  readonly toggleShade: () => void;
  readonly toggleSound: () => void;
  readonly chooseHintLevel: (level: HintLevel) => void;
  readonly openHelp: () => void;
  readonly closeHelp: () => void;
  readonly more: {
    readonly toggle: () => void;
    readonly close: () => void;
    readonly focusOut: Handler<FocusEvent>;
  };
  readonly strip: {
    readonly selectPlace: (place: number) => void;
    readonly keyDown: Handler<KeyboardEvent>;
  };
  readonly frame: {
    readonly keyDown: Handler<KeyboardEvent>;
    readonly keyUp: Handler<KeyboardEvent>;
    readonly focusOut: Handler<FocusEvent>;
    readonly pointerDown: Handler<PointerEvent>;
    readonly click: EventListenerObject;
  };
  readonly board: {
    readonly focusIn: Handler<FocusEvent>;
    readonly click: Handler<MouseEvent>;
    readonly doubleClick: Handler<MouseEvent>;
    readonly pointerMove: Handler<PointerEvent>;
    readonly pointerLeave: Handler<PointerEvent>;
  };
  /** A key is its symbol, or null for the eraser. */
  readonly pad: {
    readonly clickKey: (symbol: string | null, event: MouseEvent) => void;
    readonly pressKey: (symbol: string | null, event: PointerEvent) => void;
    readonly pointerEnd: Handler<PointerEvent>;
    readonly mouseDown: Handler<MouseEvent>;
    readonly keyDown: Handler<KeyboardEvent>;
    readonly contextMenu: Handler<Event>;
  };
}

/** Everything that the views draw. */
export interface View {
  /** Undefined while the puzzle is being made, and while it is paused: `board` is then a blank one. */
  readonly game?: Game;
  readonly board: Board;
  /** For each cell, a mask of the symbols that fit it. */
  readonly candidates: readonly number[];
  readonly clashes: ReadonlySet<number>;
  readonly isSolved: boolean;
  /** Whether the rings hold the right word. Undefined until they are full. */
  readonly wordVerdict?: 'right' | 'wrong';
  readonly isWaiting: boolean;
  readonly isPaused: boolean;
  readonly isDisabled: boolean;
  /** Read-only, disabled or paused. */
  readonly isLocked: boolean;
  readonly isHelpOpen: boolean;
  readonly isMoreOpen: boolean;
  readonly elapsedMs: number;
  readonly offersToday: boolean;
  /** Where the pad writes. */
  readonly pickedCell?: number;
  /** Where keys write: the cell under the mouse, or else the picked one. */
  readonly selectedCell?: number;
  /** While the word is being typed: the index of the strip's place that the next letter goes to. */
  readonly typingPlace?: number;
  /** Undefined while Shade is off. */
  readonly shading?: Shading;
  /** The symbol that a click on a cell writes. */
  readonly pickedUp?: string;
  /** The index of the pad's key that Tab reaches. */
  readonly padTabStop: number;
  readonly notesMode: boolean;
  readonly allowsNotes: boolean;
  /** What the status line shows. */
  readonly feedback?: Feedback;
  /** What is only spoken. */
  readonly announcement?: Feedback;
  readonly step?: ShownStep;
  readonly controls: readonly Control[];
  readonly hintLevel: HintLevel;
  readonly muted: boolean;
  readonly clue: string;
  readonly say: Say;
  readonly intents: Intents;
}

/** A `part` or `class` attribute. States are parts, so that a theme can reach all that the built-in look does. */
export function joinNames(...optional: unknown[]): string {
  return optional.filter(Boolean).join(' ');
}
