import { byId, copyOnClick } from './shared/page.js';

const EVENTS_KEPT = 50;
const log = byId('events');

for (const name of ['solved', 'invalid-move', 'input', 'change', 'config-error']) {
  document.addEventListener(name, (event) => {
    if (!(event instanceof CustomEvent)) return;
    const entry = document.createElement('li');
    entry.appendChild(document.createElement('b')).textContent = name;
    entry.append(` ${JSON.stringify(event.detail)}`);
    log.prepend(entry);
    log.children[EVENTS_KEPT]?.remove();
  });
}

copyOnClick(byId('copy'), byId('tag'), byId('copied'));
