// Finds the daily in HTML that an editor has pasted. The HTML is only parsed: nothing in it is loaded or run.
import { textOf } from 'music-grid/daily/controllers/child-text';
import { NOTES_ATTRIBUTE, readNotes, type DeskNotes } from '../formats/desk-notes.js';
import { readAddress } from '../snippets/address.js';
import { ATTRIBUTES, type Embed } from '../snippets/embed.js';
import { frameAttributes } from '../snippets/snippets.js';
import type { Snippet } from './plan/open.js';
import { Refusal } from './plan/refusal.js';
import { isHarmlessAttribute, isWebAddress } from './plan/settings.js';

const TAG = 'music-grid-daily';
/** The declarations of a snippet's box, whatever its size. */
const BOX = /^(display: block$|height: min\(100vw)/;
const DAILY_FRAME_ADDRESS = /[?#&;](daily|words)([=&]|$)/i;

export function looksLikeSnippet(text: string): boolean {
  return /<(music-grid-daily|iframe)\s/i.test(text);
}

function attributesOf(
  element: Element,
  isWanted: (name: string, value: string) => boolean,
): Record<string, string> {
  const pairs = Array.from(element.attributes, ({ name, value }) => [name, value] as const);
  return Object.fromEntries(
    pairs.filter(
      ([name, value]) => isHarmlessAttribute(name) && name !== NOTES_ATTRIBUTE && isWanted(name, value),
    ),
  );
}

function notesOf(element: Element): DeskNotes | undefined {
  const text = element.getAttribute(NOTES_ATTRIBUTE);
  return text === null ? undefined : readNotes(text);
}

/** Takes the box, the theme and the accent back out of a style that this site wrote. The rest of the style is the editor's own. */
function readStyle(style: string): { theme: string; accent: string; rest: string } {
  const declarations = style.split(/;(?![^(]*\))/).map((each) => each.trim().replace(/\s*:\s*/, ': '));
  const themeDeclaration = declarations.find((each) => /^color-scheme: (light|dark)$/.test(each));
  // Earlier snippets wrote a mixture of the editor's colour, as later ones do for text. Either names that colour alone.
  const soleColor = (declaration: string, property: string): string => {
    const [color = '', ...others] = new Set(declaration.match(/#[\da-f]{6}\b/g));
    return declaration.startsWith(`${property}: `) && others.length === 0 ? color : '';
  };
  const accent = declarations.map((each) => soleColor(each, '--music-grid-accent')).find(Boolean) ?? '';
  const isAccent = (each: string): boolean =>
    accent !== '' &&
    ['--music-grid-accent', '--music-grid-accent-text'].some((name) => soleColor(each, name) === accent);
  const rest = declarations.filter(
    (each) => each && each !== themeDeclaration && !BOX.test(each) && !isAccent(each),
  );
  return { theme: themeDeclaration?.split(': ')[1] ?? '', accent, rest: rest.join('; ') };
}

function readTag(element: Element): Snippet {
  const { theme, accent, rest } = readStyle(element.getAttribute('style') ?? '');
  const embed: Embed = {
    tag: TAG,
    attributes: attributesOf(element, (name) => ATTRIBUTES[TAG].includes(name)),
    words: element.getAttribute('words') || textOf(element).trim(),
    lang: element.closest('[lang]')?.getAttribute('lang')?.trim() ?? '',
    theme,
    accent,
  };
  const extra = attributesOf(
    element,
    (name) => ![...ATTRIBUTES[TAG], 'words', 'lang', 'style'].includes(name),
  );
  const script = element.ownerDocument.querySelector(`script[src*="${TAG}.js"]`)?.getAttribute('src') ?? '';
  const scriptFolder = isWebAddress(script) ? script.slice(0, script.lastIndexOf(`${TAG}.js`)) : '';
  return {
    embed,
    method: 'tag',
    scriptFolder,
    notes: notesOf(element),
    extraAttributes: { tag: { ...extra, ...(rest && { style: rest }) } },
  };
}

function readFrame(frame: Element): Snippet {
  const address = frame.getAttribute('src')?.trim() ?? '';
  if (!isWebAddress(address)) throw new Refusal('The iframe’s address is not that of a web page.');
  const { embed } = readAddress(new URL(address, 'https://example.org/'));
  const usual = frameAttributes(embed, '');
  const extra = attributesOf(frame, (name, value) => value !== usual[name]);
  if ('allow' in extra)
    extra.allow = [...new Set(`${extra.allow};${usual.allow}`.split(/\s*;\s*/))].filter(Boolean).join('; ');
  return {
    embed,
    method: 'iframe',
    notes: notesOf(frame),
    framePage: address.replace(/[?#].*/s, ''),
    extraAttributes: { iframe: extra },
  };
}

/** A word processor or a mail program may have curled the quotation marks inside a tag. */
function straightenQuotes(html: string): string {
  return html.replace(/<[a-z][^<>]*>/gi, (tag) => (tag.includes('"') ? tag : tag.replace(/[“”„″]/g, '"')));
}

/** Throws a `Refusal` unless the text holds one whole daily. */
export function readPastedHtml(text: string): Snippet {
  const page = new DOMParser().parseFromString(straightenQuotes(text), 'text/html');
  const frames = [...page.querySelectorAll('iframe')].filter((frame) =>
    DAILY_FRAME_ADDRESS.test(frame.getAttribute('src') ?? ''),
  );
  const found = [...page.querySelectorAll(TAG), ...frames];
  if (found.length > 1)
    throw new Refusal(`There are ${found.length} dailies in this text. Paste one of them.`);

  const [daily] = found;
  if (!daily)
    throw new Refusal(
      `There is no daily in this text. Paste all of it, from <${TAG} to </${TAG}>, or from <iframe to </iframe>.`,
    );
  // The parser would close the tag itself, and the days that were cut off would be lost without a word.
  if (daily.localName === TAG && !text.toLowerCase().includes(`</${TAG}`))
    throw new Refusal(`The end of the tag is missing, so days may be missing too. Paste it up to </${TAG}>.`);
  return daily.localName === TAG ? readTag(daily) : readFrame(daily);
}
