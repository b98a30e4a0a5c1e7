// The HTML that an author copies.
import { writeAddress } from '../embed/address.js';
import { scriptsFor, stylesFor, type Embed } from '../embed/embed.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escapeText = (text: string): string => text.replace(/[&<>]/g, (character) => ENTITIES[character]);
const escapeValue = (text: string): string => escapeText(text).replaceAll('"', ENTITIES['"']);

function writeElement(tag: string, attributes: Record<string, string>, content: string = ''): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${escapeValue(value)}"` : ` ${name}`,
  );
  return `<${tag}${written.join('')}>${escapeText(content)}</${tag}>`;
}

export function writeTag(embed: Embed): string {
  const style = stylesFor(embed)
    .map(([property, value]) => `${property}: ${value}`)
    .join('; ');
  const attributes = {
    ...embed.attributes,
    ...(embed.lang && { lang: embed.lang }),
    ...(style && { style }),
  };
  const list = embed.words && `\n${embed.words.replace(/^(?=.)/gm, '  ')}\n`;
  const scripts = scriptsFor(embed).map((path) => writeElement('script', { src: fileName(path) }));
  return [...scripts, writeElement(embed.tag, attributes, list)].join('\n');
}

/** A download lands beside the others, without its folder. */
export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function frameAttributes(embed: Embed): Record<string, string> {
  const isDaily = embed.tag === 'music-grid-daily';
  return {
    src: writeAddress(embed, new URL('embed.html', location.href)),
    title: isDaily ? 'Daily puzzle' : 'Puzzle',
    width: '420',
    height: '780',
    ...(isDaily && { allow: 'web-share; clipboard-write' }),
    style: 'max-width: 100%; border: 0',
  };
}

export function writeIframe(embed: Embed): string {
  return writeElement('iframe', frameAttributes(embed));
}
