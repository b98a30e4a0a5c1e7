// The languages that the page has loaded. A language's file and each element's file are separate scripts, which may
// load in any order, so they share one registry on the global object.
import type { TextValues } from '../engine/errors.js';

/** A template, or a function of the same values for languages that need plurals or cases. */
export type Message = string | ((values: TextValues) => string);

export interface Translation {
  /** A language tag, such as `de` or `pt-BR`. */
  readonly lang: string;
  readonly direction: 'ltr' | 'rtl';
  readonly messages: Readonly<Record<string, Message>>;
}

interface Registry {
  readonly translations: Map<string, Translation>;
  readonly listeners: Set<() => void>;
}

const REGISTRY = Symbol.for('music-grid.languages');
const scope = globalThis as { [REGISTRY]?: Registry };
scope[REGISTRY] ??= { translations: new Map(), listeners: new Set() };
const { translations, listeners } = scope[REGISTRY];

export function registerTranslation(translation: Translation): void {
  translations.set(translation.lang.toLowerCase(), translation);
  for (const listener of listeners) listener();
}

/** `de-AT` falls back to `de`. */
export function findTranslation(lang: string): Translation | undefined {
  const subtags = lang.trim().toLowerCase().split(/[-_]/);
  for (let kept = subtags.length; kept > 0; kept--) {
    const translation = translations.get(subtags.slice(0, kept).join('-'));
    if (translation) return translation;
  }
  return undefined;
}

/** Gives the function that stops the watching. */
export function watchTranslations(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
