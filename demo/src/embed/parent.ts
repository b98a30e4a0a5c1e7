// What embed.html tells the page around it.
import { EVENT_NAMES } from './embed.js';

/** To any origin: the parent chose the puzzle, and may be any site. */
export function post(message: { type: string; height?: number; detail?: unknown }): void {
  parent.postMessage({ source: 'music-grid', ...message }, '*');
}

export function postEvents(): void {
  for (const type of EVENT_NAMES) {
    document.addEventListener(type, (event) => {
      if (event instanceof CustomEvent) post({ type, detail: event.detail });
    });
  }
}
