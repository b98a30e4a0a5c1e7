// Describes a puzzle or a daily in somebody's page, whether it is there as a tag or in an iframe.
import { readableAccent } from './accent.js';

export interface Embed {
  readonly tag: 'music-grid' | 'music-grid-daily';
  readonly attributes: Readonly<Record<string, string>>;
  /** The daily's list. */
  readonly words: string;
  readonly lang: string;
  /** `light`, `dark`, or empty to follow the page. */
  readonly theme: string;
  /** A colour in the form `#rrggbb`, or empty. */
  readonly accent: string;
}

/** The languages that have a file in src/locales. */
const TRANSLATED = ['ar', 'de', 'es', 'fr'];

export const EVENT_NAMES = [
  'started',
  'input',
  'change',
  'invalid-move',
  'step-shown',
  'revealed',
  'word-found',
  'solved',
  'restored',
  'save-error',
  'config-error',
  'day-change',
  'shared',
];

/** The scripts that the embed needs, by their paths in dist. */
export function scriptsFor({ tag, lang }: Embed): string[] {
  const [language] = lang.toLowerCase().split(/[-_]/);
  return [`${tag}.js`, ...(TRANSLATED.includes(language) ? [`locales/${language}.js`] : [])];
}

/** The embed's CSS declarations, as pairs of property and value. */
export function stylesFor(embed: Embed): [string, string][] {
  const styles: [string, string][] = [];
  if (embed.theme) styles.push(['color-scheme', embed.theme]);
  if (embed.accent) styles.push(['--music-grid-accent', readableAccent(embed.accent, embed.theme)]);
  return styles;
}

export function createPuzzle(embed: Embed): HTMLElement {
  const puzzle = document.createElement(embed.tag);
  for (const [name, value] of Object.entries(embed.attributes)) puzzle.setAttribute(name, value);
  for (const [property, value] of stylesFor(embed)) puzzle.style.setProperty(property, value);
  if (embed.lang) puzzle.lang = embed.lang;
  puzzle.textContent = embed.words;
  return puzzle;
}
