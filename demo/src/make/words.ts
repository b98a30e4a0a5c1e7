// How the maker tells the words of a list apart.
import { upperCaseIn } from 'music-grid/engine/board/word';

/** The languages that have their own rules for capitals. All others follow those of English. */
export const LANGUAGE_NAMES = {
  en: 'English, and most others',
  az: 'Azerbaijani',
  el: 'Greek',
  tr: 'Turkish',
};

export type Language = keyof typeof LANGUAGE_NAMES;

/** Equal for two spellings of one word, such as "Don’t" and "don't". "Maße" and "Masse" stay apart. */
export function wordKey(word: string, language: Language): string {
  return upperCaseIn(language, word).replace(/[‘’]/g, "'");
}

/** A word's part of its puzzles' seed. The migration of drafts that hold only seeds depends on it. */
export function seedOfWord(word: string): string {
  return word.toUpperCase().replace(/[‘’]/g, "'");
}
