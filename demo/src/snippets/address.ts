// Reads the address of embed.html. docs/embedding.md lists its parameters.
import { ATTRIBUTES, type Embed } from './embed.js';
import { toHexColor } from './css-color.js';

const THEMES = ['auto', 'light', 'dark'];
const SWITCHES = ['daily', 'muted', 'music', 'persist', 'readonly', 'disabled'];

/** Why a parameter was passed over, in the form of the elements' `config-error`. */
export interface AddressError {
  readonly attribute: string;
  readonly code: string;
  readonly message: string;
}

/**
 * Parameters may stand in the query or in the fragment. People type the `#` of a wall or a colour without encoding it,
 * so a fragment that does not start with a parameter is the rest of the query's last value.
 */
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

  /** `parse` gives undefined for a bad value, which is then reported and left out. */
  function read(name: string, expected: string, parse: (text: string) => string | undefined): string {
    const text = parameters.get(name)?.trim().toLowerCase();
    const value = text ? parse(text) : '';
    if (value !== undefined) return value;
    errors.push({
      attribute: name,
      code: `bad-${name}`,
      message: `${name} must be ${expected}, not "${text}".`,
    });
    return '';
  }

  const theme = read('theme', 'auto, light or dark', (text) => THEMES.find((name) => name === text));
  const accent = read('accent', 'a CSS colour', toHexColor);
  const tag = parameters.has('daily') || parameters.has('words') ? 'music-grid-daily' : 'music-grid';
  const embed: Embed = {
    tag,
    attributes: Object.fromEntries([...parameters].filter(([name]) => ATTRIBUTES[tag].includes(name))),
    words: parameters.get('words') ?? '',
    lang: parameters.get('lang')?.trim() ?? '',
    theme: theme === 'auto' ? '' : theme,
    accent,
  };
  return { embed, errors };
}
