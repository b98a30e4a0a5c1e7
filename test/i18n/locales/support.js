import { DAILY_MESSAGES } from '../../../src/daily/messages.js';
import { DEFAULT_MESSAGES } from '../../../src/element/wording/messages.js';
import { findTranslation } from '../../../src/i18n/registry.js';
import '../../../src/i18n/locales/ar.js';
import '../../../src/i18n/locales/de.js';
import '../../../src/i18n/locales/es.js';
import '../../../src/i18n/locales/fr.js';

export const ENGLISH = { ...DEFAULT_MESSAGES, ...DAILY_MESSAGES };
export const TRANSLATIONS = ['de', 'es', 'fr', 'ar'].map(findTranslation);
export const ALL_CONTROLS = 'pad hints step notes shade undo reset sound new reveal fill help timer';

/** Between them they take every plural form of every language. */
const COUNTS = [0, 1, 2, 3, 11, 100];

/** A message as it reads for each count, with its other placeholders left standing. */
export function formsOf(message) {
  return COUNTS.map((count) => ({
    count,
    text: typeof message === 'function' ? message({ count }) : message.replaceAll('{count}', count),
  }));
}
