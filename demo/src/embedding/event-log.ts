import { EVENT_NAMES } from '../iframe/event-names.js';

const EVENTS_KEPT = 50;

/** Lists the events of every board on the page, and the messages of the frame in `preview`. */
export function logEvents(log: HTMLElement, preview: HTMLElement): void {
  function add(type: string, detail: unknown): void {
    const name = document.createElement('b');
    name.textContent = type;
    const entry = document.createElement('li');
    entry.append(name, ` ${JSON.stringify(detail ?? {})}`);
    log.prepend(entry);
    log.children[EVENTS_KEPT]?.remove();
  }

  for (const type of EVENT_NAMES) {
    document.addEventListener(type, (event) => {
      if (event instanceof CustomEvent) add(type, event.detail);
    });
  }
  addEventListener('message', ({ source, data }) => {
    if (source === preview.querySelector('iframe')?.contentWindow) add(data.type, data.detail ?? data.height);
  });
}
