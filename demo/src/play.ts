import type {} from 'music-grid';
import { checksum, readLink, writeLink } from './shared/link.js';
import { byId, copyOnClick } from './shared/page.js';

const withPosition = byId<HTMLInputElement>('with-position');

function showDamage(text: string): void {
  byId('damage').textContent = text;
  byId('game').hidden = text !== '';
}

async function openLink(): Promise<void> {
  const shared = readLink(location.hash);
  byId('board').replaceChildren();
  if (typeof shared === 'string') return showDamage(shared);
  showDamage('');

  const { symbols, givens, position } = shared;
  const grid = Object.assign(document.createElement('music-grid'), {
    symbols,
    givens,
    persist: checksum(shared),
  });
  const showLink = (): void => {
    const played = withPosition.checked ? grid.value : undefined;
    byId('link').textContent = writeLink({ symbols, givens, position: played }, location.href);
    byId('link-copied').textContent = '';
  };
  grid.addEventListener('config-error', ({ detail }) =>
    showDamage(`This link is damaged. ${detail.message}`),
  );
  grid.addEventListener('change', showLink);
  withPosition.onchange = showLink;
  await byId('board').appendChild(grid).updateComplete;
  // After a reload, the player's saved game goes before the position that the link started from.
  if (position && grid.value === givens) grid.value = position;
  showLink();
}

addEventListener('hashchange', openLink);
copyOnClick(byId('copy-link'), byId('link'), byId('link-copied'));
await openLink();
