// Finds the daily in HTML that an editor has pasted. The HTML is only parsed: nothing in it is loaded or run.
import { textOf } from 'music-grid/daily/controllers/child-text';
import { readableAccent } from '../snippets/accent.js';
import { readAddress } from '../snippets/address.js';
import { ATTRIBUTES, type Embed } from '../snippets/embed.js';
import { frameAttributes } from '../snippets/snippets.js';
import type { Snippet } from './plan/open.js';
import { Refusal } from './plan/refusal.js';
import { isHarmlessAttribute, isWebAddress } from './plan/settings.js';

const TAG = 'music-grid-daily';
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
    pairs.filter(([name, value]) => isHarmlessAttribute(name) && isWanted(name, value)),
  );
}

/** Takes the theme and the accent back out of a style that this site wrote. The rest of the style is the editor's own. */
function readStyle(style: string): { theme: string; accent: string; rest: string } {
  const declarations = style.split(/;(?![^(]*\))/).map((each) => each.trim());
  const themeDeclaration = declarations.find((each) => /^color-scheme: *(light|dark)$/.test(each));
  const theme = themeDeclaration?.split(/: */)[1] ?? '';
  const colorIn = (declaration = ''): string => /#[\da-f]{6}/.exec(declaration)?.[0] ?? '';
  const accentDeclaration = declarations.find((each) => {
    const [property, value] = each.split(/: */);
    if (property !== '--music-grid-accent' || !colorIn(each)) return false;
    // Earlier snippets have the first of these forms.
    return value.includes('oklch(from #') || value === readableAccent(colorIn(each), theme);
  });
  const rest = declarations.filter((each) => each && each !== themeDeclaration && each !== accentDeclaration);
  return { theme, accent: colorIn(accentDeclaration), rest: rest.join('; ') };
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
