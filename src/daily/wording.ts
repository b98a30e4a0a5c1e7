import { DEFAULT_MESSAGES } from '../element/wording/messages.js';
import { ERROR_TEXTS } from '../engine/errors.js';
import { createTranslator, type Translator } from '../i18n/translator.js';
import { DAILY_MESSAGES } from './messages.js';

/** The grid's texts name the techniques, and the engine's say what is wrong with a word of the list. */
export const ENGLISH_TEXTS = { ...ERROR_TEXTS, ...DEFAULT_MESSAGES, ...DAILY_MESSAGES };

export type TextKey = keyof typeof ENGLISH_TEXTS;
export type Say = Translator<TextKey>;

/** What is needed to write in one language: its messages, and the locale for the dates and numbers in them. */
export interface Wording {
  readonly say: Say;
  readonly locale: string;
}

/** Dates follow the page's region (`en-US`, `de-AT`), if the messages are in the page's language. */
export function wordingFor(say: Say, pageLang: string): Wording {
  try {
    const page = new Intl.Locale(pageLang);
    if (page.language === new Intl.Locale(say.lang).language) return { say, locale: page.baseName };
  } catch {
    // A page may have no `lang`, or one that is no language tag.
  }
  return { say, locale: say.lang };
}

export const ENGLISH: Wording = wordingFor(createTranslator(ENGLISH_TEXTS, undefined, {}), 'en');
