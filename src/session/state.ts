// What a session is made of: its state, what it is given, and what it reports.
import type { Technique } from '../engine/index.js';
import type { Task } from '../engine/work.js';
import type { Game, Tally } from '../game/game.js';
import type { Refusal } from '../game/moves.js';
import type { HintLevel } from '../game/options.js';
import type { Problem } from '../game/problem.js';
import type { Request } from '../game/request.js';
import type { Clock } from './clock.js';
import type { SaveSlot } from './save-slot.js';
import type { Store } from './store.js';

export interface Playing {
  readonly status: 'playing';
  readonly request: Request;
  readonly game: Game;
  readonly slot: SaveSlot;
}

/**
 * `previous` is the game that was being played before. It is kept so that a bad attribute, once corrected, has lost
 * nothing.
 */
export type SessionState =
  | { readonly status: 'waiting'; readonly request?: Request; readonly previous?: Playing }
  | Playing
  | { readonly status: 'failed'; readonly problem: Problem; readonly previous?: Playing };

/** The settings that do not decide the puzzle. */
export interface PlayOptions {
  /** The name to save under, or null to save nothing. */
  readonly persist: string | null;
  readonly hintLevel: HintLevel;
  readonly allowsClashes: boolean;
  readonly showsTimer: boolean;
  readonly offersNew: boolean;
}

/** Runs one search at a time. It may finish before `start` returns, or later. */
export interface Job {
  readonly isRunning: boolean;
  start<Result>(task: Task<Result>, finish: (result: Result) => void): void;
  cancel(): void;
}

/** Everything outside the session. A page passes the browser's own, and a test passes stand-ins. */
export interface Surroundings {
  readonly store: Store;
  /** Lasts as long as the tab. */
  readonly tabStore: Store;
  readonly clock: Clock;
  readonly job: Job;
  readonly pagePath: () => string;
  readonly options: () => PlayOptions;
  /** Called at once for each event. It may call back into the session, as a page's event listener may. */
  readonly notify: (event: SessionEvent) => void;
}

export interface Refused {
  readonly type: 'refused';
  readonly game: Game;
  readonly cell: number;
  readonly character: string | null;
  readonly refusal: Refusal;
}

export type SessionEvent =
  /** The game has changed, whatever the cause. */
  | { readonly type: 'game-changed'; readonly before: Game | undefined; readonly game: Game }
  | { readonly type: 'problem' | 'deal-failed'; readonly problem: Problem }
  /** The board came from a save. */
  | { readonly type: 'restored' }
  | { readonly type: 'clock-started' }
  // What the player did
  | { readonly type: 'undone' | 'redone' | 'was-reset' | 'notes-filled' | 'note-on-letter' | 'dealt' }
  | { readonly type: 'written'; readonly game: Game; readonly cell: number }
  | { readonly type: 'taken-out'; readonly count: number }
  | {
      readonly type: 'step-shown';
      readonly game: Game;
      readonly cell: number;
      readonly technique: Technique | null;
    }
  | Refused
  // What came of it
  /** Undo, redo or a reset has exchanged the game's counts for those of another game. */
  | { readonly type: 'game-replaced'; readonly before: Tally; readonly after: Tally }
  | {
      readonly type: 'started' | 'input' | 'change' | 'word-found' | 'solved' | 'revealed';
      readonly game: Game;
    };
