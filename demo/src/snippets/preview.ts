// Shows an author what their readers will get, on the Embed page and at the editor's desk.
import { localStore } from 'music-grid/element/browser-store';
import { boxFor, type Embed } from './embed.js';
import { createPuzzle } from './create-puzzle.js';
import { frameAttributes } from './snippets.js';

/** The address of this site's own embed.html. */
export const FRAME_PAGE = new URL('embed.html', location.href).href;

/** The preview saves under its own name, apart from the games that this site's visitor really plays. */
const SAVE_NAME = 'embedding-preview';

function withOwnSaves(embed: Embed): Embed {
  const attribute = embed.tag === 'music-grid-daily' ? 'name' : 'persist';
  const saves = attribute === 'name' || 'persist' in embed.attributes;
  return saves ? { ...embed, attributes: { ...embed.attributes, [attribute]: SAVE_NAME } } : embed;
}

/** A day that was begun keeps its puzzle, which would hide an edit. So would the warm-up and the lessons of a first visit. */
function resetPreviewSaves(): void {
  for (const key of localStore.keys('')) if (key.includes(SAVE_NAME)) localStore.remove(key);
  localStore.write(`music-grid-daily:${SAVE_NAME}:visited`, '1');
  localStore.write(`music-grid-daily:${SAVE_NAME}:lessons`, 'last-place pair pointing what-if');
}

function createFrame(embed: Embed): HTMLIFrameElement {
  const frame = document.createElement('iframe');
  for (const [name, value] of Object.entries(frameAttributes(embed, FRAME_PAGE)))
    frame.setAttribute(name, value);
  return frame;
}

export function showPreview(place: HTMLElement, embed: Embed, method: 'tag' | 'iframe'): void {
  // The old puzzle saves its game as it is removed, so it must go before the saves are cleared.
  place.replaceChildren();
  resetPreviewSaves();
  const shown = withOwnSaves(embed);
  place.append(method === 'iframe' ? createFrame(shown) : createPuzzle(shown, boxFor(embed)));
}
