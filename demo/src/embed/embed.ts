// What is embedded, whether by tag or by iframe.

export interface Embed {
  readonly tag: 'music-grid' | 'music-grid-daily';
  readonly attributes: Readonly<Record<string, string>>;
  /** The daily's list. */
  readonly words: string;
  readonly lang: string;
  /** `light`, `dark`, or empty to follow the page. */
  readonly theme: string;
  /** A CSS colour, or empty. */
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
  'solved',
  'restored',
  'save-error',
  'config-error',
  'day-change',
  'shared',
];

/** The scripts that it needs, by their paths in dist. */
export function scriptsFor({ tag, lang }: Embed): string[] {
  const [language] = lang.toLowerCase().split(/[-_]/);
  return [`${tag}.js`, ...(TRANSLATED.includes(language) ? [`locales/${language}.js`] : [])];
}

/** The accent also colours text, so it is darkened or lightened as far as it takes to be read on the card. */
function readableAccent({ accent, theme }: Embed): string {
  const onLight = `oklch(from ${accent} min(l, 0.47) c h)`;
  const onDark = `oklch(from ${accent} max(l, 0.8) c h)`;
  return { light: onLight, dark: onDark }[theme] ?? `light-dark(${onLight}, ${onDark})`;
}

/** Its CSS declarations, as pairs of property and value. */
export function stylesFor(embed: Embed): [string, string][] {
  const styles: [string, string][] = [];
  if (embed.theme) styles.push(['color-scheme', embed.theme]);
  if (embed.accent) styles.push(['--music-grid-accent', readableAccent(embed)]);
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
