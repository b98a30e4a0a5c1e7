// What embed.html tells the page around it.
import { EVENT_NAMES } from './event-names.js';

/** Any origin may receive the message, because any site may hold the frame, and that site chose the puzzle. */
export function postToParent(message: { type: string; height?: number; detail?: unknown }): void {
  parent.postMessage({ source: 'music-grid', ...message }, '*');
}

export function forwardEvents(): void {
  for (const type of EVENT_NAMES) {
    document.addEventListener(type, (event) => {
      if (event instanceof CustomEvent) postToParent({ type, detail: event.detail });
    });
  }
}
