// Describes a puzzle or a daily in somebody's page, whether it is there as a tag or in an iframe.
import { boxStyle } from 'music-grid/render/box';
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

/** The languages that have a file in src/i18n/locales. */
const TRANSLATED = ['ar', 'de', 'es', 'fr'];

const PLAY_ATTRIBUTES = ['controls', 'hint-level', 'mistakes', 'hover', 'muted', 'music'];
const PUZZLE_ATTRIBUTES = [
  'word',
  'clue',
  'givens',
  'rings',
  'symbols',
  'size',
  'level',
  'difficulty',
  'seed',
];

/** An address can set these and no others, so it can never add a handler or a style. */
export const ATTRIBUTES = {
  'music-grid': [...PUZZLE_ATTRIBUTES, ...PLAY_ATTRIBUTES, 'persist', 'readonly', 'disabled'],
  'music-grid-daily': [
    'name',
    'start',
    'time-zone',
    'date',
    'levels',
    'heading',
    'share-url',
    ...PLAY_ATTRIBUTES,
  ],
};

/** The scripts that the embed needs, by their paths in dist. */
export function scriptsFor({ tag, lang }: Embed): string[] {
  const [language] = lang.toLowerCase().split(/[-_]/);
  return [`${tag}.js`, ...(TRANSLATED.includes(language) ? [`locales/${language}.js`] : [])];
}

/** The style that gives a tag its size before its script has come. */
export function boxFor({ tag, attributes }: Embed): string {
  return boxStyle({ hasClue: tag === 'music-grid-daily' || Boolean(attributes.clue) });
}

/** The embed's colours, as pairs of property and value. */
export function stylesFor({ theme, accent }: Pick<Embed, 'theme' | 'accent'>): [string, string][] {
  const styles: [string, string][] = [];
  if (theme) styles.push(['color-scheme', theme]);
  if (accent)
    styles.push(['--music-grid-accent', accent], ['--music-grid-accent-text', readableAccent(accent, theme)]);
  return styles;
}
