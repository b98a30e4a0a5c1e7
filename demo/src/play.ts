import { render } from 'lit';
import type { MusicGrid } from 'music-grid';
import { readLink } from './formats/link/link.js';
import { renderDamage, renderLinkPage, titleOf } from './play/view.js';
import { LinkPlayer } from './play/link-player.js';
import { byId } from './shared/page.js';

const main = byId('puzzles');
let player: LinkPlayer | undefined;
let startedGrid: MusicGrid | null = null;

function draw(): void {
  if (!player) return;
  render(renderLinkPage(player, player), main);
  const grid = main.querySelector('music-grid');
  if (grid && grid !== startedGrid) void player.startGame(grid);
  startedGrid = grid;
}

function openLink(): void {
  const set = readLink(location.hash);
  if (typeof set === 'string') {
    player = undefined;
    render(renderDamage(set), main);
  } else {
    player = new LinkPlayer(set, draw);
    document.title = `${titleOf(player)} · Music Grid`;
    startedGrid = null;
    draw();
  }
}

addEventListener('hashchange', openLink);
addEventListener('storage', () => player?.reloadProgress());
// A page that comes back from the browser's cache has missed those events.
addEventListener('pageshow', ({ persisted }) => persisted && player?.reloadProgress());
openLink();
