// Writes the HTML that an author copies into their page.
import { boxFor, scriptsFor, stylesFor, type Embed } from './embed.js';

type Attributes = Readonly<Record<string, string>>;

const ENTITIES: Attributes = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escapeText = (text: string): string => text.replace(/[&<>]/g, (character) => ENTITIES[character]);
const escapeValue = (text: string): string => escapeText(text).replaceAll('"', ENTITIES['"']);

function writeElement(tag: string, attributes: Attributes, innerHtml: string = ''): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${escapeValue(value)}"` : ` ${name}`,
  );
  return `<${tag}${written.join('')}>${innerHtml}</${tag}>`;
}

/** A download lands beside the others, without its folder. */
export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** `scriptFolder` is where the author keeps the scripts, and `extra` holds attributes that the author added. */
export function writeTag(embed: Embed, scriptFolder: string = '', extra: Attributes = {}): string {
  const declarations = stylesFor(embed).map(([property, value]) => `${property}: ${value}`);
  const style = [boxFor(embed), extra.style, ...declarations].filter(Boolean).join('; ');
  const attributes = {
    ...embed.attributes,
    ...(embed.lang && { lang: embed.lang }),
    ...extra,
    style,
  };
  // The list is hidden, so that readers do not see it if the script fails to load.
  const list = embed.words && `<span hidden>\n${escapeText(embed.words).replace(/^/gm, '  ')}\n</span>`;
  const scripts = scriptsFor(embed).map((path) =>
    writeElement('script', { src: scriptFolder + fileName(path), defer: '' }),
  );
  return [...scripts, writeElement(embed.tag, attributes, list)].join('\n');
}

/** The parameters stand in the fragment, which is never sent to a server, so it holds a list of any length. */
function writeAddress(embed: Embed, page: string): string {
  const { lang, theme, accent, words } = embed;
  const notAttributes = Object.entries({ lang, theme, accent: accent.replace('#', ''), words });
  const parameters = [
    ...(embed.tag === 'music-grid-daily' ? [['daily', '']] : []),
    ...Object.entries(embed.attributes),
    ...notAttributes.filter(([, value]) => value),
  ];
  const fragment = `${new URLSearchParams(parameters)}`.replace(/=(?=&|$)/g, '');
  return fragment ? `${page}#${fragment}` : page;
}

/** `page` is the address of embed.html. */
export function frameAttributes(embed: Embed, page: string): Attributes {
  const isDaily = embed.tag === 'music-grid-daily';
  return {
    src: writeAddress(embed, page),
    title: isDaily ? embed.attributes.heading || 'Daily puzzle' : 'Puzzle',
    width: '420',
    height: '720',
    // These let a player share or copy a result and their progress, and let the result link to the right page.
    ...(isDaily && { allow: 'web-share; clipboard-write', referrerpolicy: 'no-referrer-when-downgrade' }),
    style: 'max-width: 100%; border: 0',
  };
}

export function writeIframe(embed: Embed, page: string, extra: Attributes = {}): string {
  return writeElement('iframe', { ...frameAttributes(embed, page), ...extra });
}
