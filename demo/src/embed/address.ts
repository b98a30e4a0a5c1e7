// The address of embed.html, to and from what it shows. docs/iframe.md lists the parameters.
import type { Embed } from './embed.js';

const PLAY = ['controls', 'hint-level', 'mistakes', 'hover', 'muted'];
const PUZZLE = ['word', 'clue', 'givens', 'rings', 'symbols', 'size', 'difficulty', 'seed'];

/** An address can set these and no others, so it can never add a handler or a style. */
const ATTRIBUTES = {
  'music-grid': [...PUZZLE, ...PLAY, 'persist', 'readonly', 'disabled'],
  'music-grid-daily': ['start', 'time-zone', 'date', 'name', 'share-url', ...PLAY],
};
const SWITCHES = ['daily', 'muted', 'persist', 'readonly', 'disabled'];

/** Why a parameter was passed over, in the form of the elements' `config-error`. */
export interface AddressError {
  readonly attribute: string;
  readonly code: string;
  readonly message: string;
}

/** They may stand in the query or the fragment. A wall's or a colour's `#`, typed as it is, stays in its value. */
function readParameters({ search, hash }: URL): Map<string, string> {
  const fragmentStandsAlone = !search || /^#(daily\b|[a-z-]+=)/.test(hash);
  const text = fragmentStandsAlone ? `${search}&${hash.slice(1)}` : search + hash;
  const parameters = new Map<string, string>();
  for (const [written, value] of new URLSearchParams(text)) {
    // An address that was copied out of HTML has `&amp;` between its parameters.
    const name = written.toLowerCase().replace(/^amp;/, '');
    const isOff = SWITCHES.includes(name) && /^(false|no|off|0)$/i.test(value);
    if (name && !isOff) parameters.set(name, value);
  }
  return parameters;
}

export function readAddress(address: URL): { embed: Embed; errors: AddressError[] } {
  const parameters = readParameters(address);
  const errors: AddressError[] = [];

  function checked(name: string, isValid: (value: string) => boolean, expected: string): string {
    const value = parameters.get(name)?.trim().toLowerCase() ?? '';
    if (!value || isValid(value)) return value;
    errors.push({
      attribute: name,
      code: `bad-${name}`,
      message: `${name} must be ${expected}, not "${value}".`,
    });
    return '';
  }

  const theme = checked('theme', (value) => ['auto', 'light', 'dark'].includes(value), 'auto, light or dark');
  const accent = checked('accent', (value) => isColor(withHash(value)), 'a CSS colour');
  const tag = parameters.has('daily') || parameters.has('words') ? 'music-grid-daily' : 'music-grid';
  const embed: Embed = {
    tag,
    attributes: Object.fromEntries([...parameters].filter(([name]) => ATTRIBUTES[tag].includes(name))),
    words: parameters.get('words') ?? '',
    lang: parameters.get('lang')?.trim() ?? '',
    theme: theme === 'auto' ? '' : theme,
    accent: withHash(accent),
  };
  return { embed, errors };
}

function withHash(color: string): string {
  return /^[\da-f]{3,8}$/.test(color) ? `#${color}` : color;
}

/** Tried where it will be used, since `inherit` and its like pass for colours elsewhere. */
function isColor(text: string): boolean {
  return !/var\(|env\(|attr\(/.test(text) && CSS.supports('color', `color-mix(in srgb, ${text}, red)`);
}

/** The fragment is never sent to a server, so it holds a list of any length. */
export function writeAddress(embed: Embed, page: URL): string {
  const { lang, theme, accent, words } = embed;
  const look = Object.entries({ lang, theme, accent: accent.replace('#', ''), words });
  const parameters = [
    ...(embed.tag === 'music-grid-daily' ? [['daily', '']] : []),
    ...Object.entries(embed.attributes),
    ...look.filter(([, value]) => value),
  ];
  const fragment = `${new URLSearchParams(parameters)}`.replace(/=(?=&|$)/g, '');
  return fragment ? `${page}#${fragment}` : `${page}`;
}
