// The time zones that an editor chooses among.
import { namedZone } from 'music-grid/game/days';

/** Chrome and Safari list these places under names that they no longer have. Every browser takes the new ones. */
const PRESENT_NAMES: Readonly<Record<string, string>> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
  'Pacific/Enderbury': 'Pacific/Kanton',
  'Pacific/Ponape': 'Pacific/Pohnpei',
  'Pacific/Truk': 'Pacific/Chuuk',
};

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(namedZone(name));
  } catch {
    return false;
  }
}

/** The menu's name for a zone that the browser names. One that cannot tell its own zone has its clock on UTC. */
export function menuZone(name: string | undefined): string {
  return name && isTimeZone(name) ? (PRESENT_NAMES[name] ?? name) : 'UTC';
}

export function listZones(): string[] {
  const places = Intl.supportedValuesOf('timeZone').map((name) => PRESENT_NAMES[name] ?? name);
  return [...new Set(['UTC', ...places.sort()])];
}
