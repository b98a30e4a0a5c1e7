import { readFileSync } from 'node:fs';
import { DAILY_MESSAGES } from '../../dist/lib/daily/messages.js';
import { DEFAULT_MESSAGES } from '../../dist/lib/element/wording/messages.js';

export const manifest = JSON.parse(readFileSync(new URL('../../dist/custom-elements.json', import.meta.url)));
const declarationOf = (tag) =>
  manifest.modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag);
export const declaration = declarationOf('music-grid');

/** Everything that a page or a program may have been written against, by kind. */
export async function publicNames() {
  const names = { messages: Object.keys(DEFAULT_MESSAGES), 'daily messages': Object.keys(DAILY_MESSAGES) };
  for (const kind of ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssStates', 'cssProperties']) {
    names[kind] = declaration[kind].map(({ name }) => name);
    names[`daily ${kind}`] = (declarationOf('music-grid-daily')[kind] ?? []).map(({ name }) => name);
  }
  for (const entry of ['', '/element', '/engine', '/render', '/explore', '/daily']) {
    names[`music-grid${entry}`] = Object.keys(await import(`../../dist/lib${entry}/index.js`));
  }
  return names;
}
