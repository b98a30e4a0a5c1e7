import type { MusicGridEventMap } from '../element/index.js';
import type { DailyErrorDetail } from './problems.js';

export interface DayChangeDetail {
  readonly date: string;
  /** Null for a day that cannot be played. */
  readonly number: number | null;
}

export interface SharedDetail {
  readonly text: string;
}

export interface OwnEventMap {
  'config-error': CustomEvent<DailyErrorDetail>;
  'day-change': CustomEvent<DayChangeDetail>;
  shared: CustomEvent<SharedDetail>;
}

/** The daily's own events, and those of its grid. */
export type MusicGridDailyEventMap = OwnEventMap & Omit<MusicGridEventMap, keyof OwnEventMap>;

type AllEvents = MusicGridDailyEventMap & Omit<HTMLElementEventMap, keyof MusicGridDailyEventMap>;

export interface ListenerMethod<Host, Options> {
  <Name extends keyof AllEvents>(
    name: Name,
    listener: (this: Host, event: AllEvents[Name]) => unknown,
    options?: boolean | Options,
  ): void;
  (name: string, listener: EventListenerOrEventListenerObject, options?: boolean | Options): void;
}

export function raise<Name extends keyof OwnEventMap>(
  host: EventTarget,
  name: Name,
  detail: OwnEventMap[Name]['detail'],
): void {
  host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
