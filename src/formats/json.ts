// What every format that is stored as JSON needs.

/** Undefined for text that is missing or damaged. */
export function parseJson(text: string | null | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A format states its version in the field `version`, or as the first item of a list. Any other text has version 0. */
export function versionOf(text: string | null): number {
  const value = parseJson(text);
  const version = Array.isArray(value) ? value[0] : isRecord(value) && value.version;
  return Number.isInteger(version) ? version : 0;
}
