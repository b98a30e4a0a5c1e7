import { createPuzzle, type Embed } from '../embed/embed.js';
import type { Options } from './options.js';
import { frameAttributes } from './snippets.js';

/** The preview saves under its own name, apart from the games that this site's visitor really plays. */
const SAVE_NAME = 'embedding-preview';

function withOwnSaves(embed: Embed): Embed {
  const attribute = embed.tag === 'music-grid-daily' ? 'name' : 'persist';
  const saves = attribute === 'name' || 'persist' in embed.attributes;
  return saves ? { ...embed, attributes: { ...embed.attributes, [attribute]: SAVE_NAME } } : embed;
}

/** A day that was begun keeps its word, which would hide an edit to the list. How to play stays dismissed. */
function forgetGames(): void {
  try {
    const keys = Object.keys(localStorage).filter(
      (key) => key.includes(SAVE_NAME) && !key.endsWith(':visited'),
    );
    for (const key of keys) localStorage.removeItem(key);
  } catch {
    // Where storage is blocked, there is nothing to forget.
  }
}

function createFrame(embed: Embed): HTMLIFrameElement {
  const frame = document.createElement('iframe');
  for (const [name, value] of Object.entries(frameAttributes(embed))) frame.setAttribute(name, value);
  return frame;
}

export function showPreview(place: HTMLElement, { embed, method }: Options): void {
  // The old game saves as it leaves, so it goes first.
  place.replaceChildren();
  forgetGames();
  place.append((method === 'iframe' ? createFrame : createPuzzle)(withOwnSaves(embed)));
}
