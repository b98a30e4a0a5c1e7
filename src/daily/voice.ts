import { ERROR_TEXTS } from '../engine/errors.js';
import { createSpeaker, type Speaker } from '../language/speaker.js';
import { DAILY_MESSAGES } from './messages.js';

/** The engine's texts say what is wrong with a word. */
export const ENGLISH_TEXTS = { ...ERROR_TEXTS, ...DAILY_MESSAGES };

export type SpokenKey = keyof typeof ENGLISH_TEXTS;
export type Say = Speaker<SpokenKey>;

/** A language: its messages, and the locale in which dates and counts are written beside them. */
export interface Voice {
  readonly say: Say;
  readonly locale: string;
}

/** Dates follow the page's region (`en-US`, `de-AT`), as long as the page's language is the one that is spoken. */
export function voiceOf(say: Say, pageLang: string): Voice {
  try {
    const page = new Intl.Locale(pageLang);
    if (page.language === new Intl.Locale(say.lang).language) return { say, locale: page.baseName };
  } catch {
    // A page may have no `lang`, or one that is no language tag.
  }
  return { say, locale: say.lang };
}

export const ENGLISH: Voice = voiceOf(createSpeaker(ENGLISH_TEXTS, undefined, {}), 'en');
