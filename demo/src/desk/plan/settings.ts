// What a daily is published with, apart from its days.
import { readDay, type Day } from 'music-grid/game/days';
import { ATTRIBUTES, type Embed } from '../../snippets/embed.js';

/** From Monday to Sunday. */
export const DEFAULT_LEVELS = '1 2 3 4 5 6 7';

const DAILY_ATTRIBUTES = ATTRIBUTES['music-grid-daily'];

/** Each is text, as its attribute has it. One that is undefined is not written. */
export interface Settings {
  readonly name?: string;
  readonly start: string;
  readonly 'time-zone'?: string;
  readonly levels: string;
  readonly heading?: string;
  readonly 'share-url'?: string;
  readonly controls?: string;
  readonly 'hint-level'?: string;
  readonly mistakes?: string;
  readonly hover?: string;
  readonly muted?: string;
  readonly music?: string;
  readonly date?: string;
  readonly lang?: string;
  readonly theme?: string;
  readonly accent?: string;
  readonly method: 'tag' | 'iframe';
  /** Where the editor's site keeps the script files, if not beside the page. */
  readonly 'script-folder'?: string;
  /** The address of embed.html in a published iframe. Players' streaks are stored under that site, so it must stay. */
  readonly 'frame-page'?: string;
}

export type SettingName = keyof Settings;

export const SETTING_LABELS: Readonly<Record<SettingName, string>> = {
  name: 'Name',
  start: 'First day',
  'time-zone': 'Time zone',
  levels: 'The week’s levels',
  heading: 'Heading',
  'share-url': 'Address to share',
  controls: 'Buttons',
  'hint-level': 'Empty cells show',
  mistakes: 'A clashing letter is',
  hover: 'Selection',
  muted: 'No sound',
  music: 'Music',
  date: 'Day on show',
  lang: 'Language',
  theme: 'Light or dark',
  accent: 'Accent colour',
  method: 'Tag or iframe',
  'script-folder': 'Folder of the script',
  'frame-page': 'Address of the frame',
};
export const SETTING_NAMES = Object.keys(SETTING_LABELS) as SettingName[];

/** Attributes that the editor's site added to the tag or to the iframe, such as a class. They are written back. */
export type ExtraAttributes = Readonly<Partial<Record<Settings['method'], Readonly<Record<string, string>>>>>;

/** The desk writes no code into a page, whatever was in the text or the file that it opened. */
export function isHarmlessAttribute(name: string): boolean {
  return /^(?!on|src)[a-z][a-z\d-]*$/.test(name);
}

/** True of an `http` or `https` address, and of a relative one. */
export function isWebAddress(address: string): boolean {
  const base = 'https://example.org/';
  return URL.canParse(address, base) && /^https?:$/.test(new URL(address, base).protocol);
}

export function startOf(settings: Settings): Day {
  return readDay(settings.start) as Day;
}

/** Seven levels, from Monday. */
export function weekOf({ levels }: Settings): number[] {
  return levels.split(' ').map(Number);
}

export function toEmbed(settings: Settings, words: string): Embed {
  const { lang = '', theme = '', accent = '' } = settings;
  const attributes: Record<string, string> = {};
  for (const name of DAILY_ATTRIBUTES) {
    const value = settings[name as SettingName];
    if (value !== undefined) attributes[name] = value;
  }
  return { tag: 'music-grid-daily', attributes, words, lang, theme, accent };
}
