import { render } from 'lit';
import type { MusicGrid } from 'music-grid';
import { readLink } from 'music-grid/authoring/links/link';
import { renderDamage, renderVisit, titleOf } from './play/view.js';
import { Visit } from './play/visit.js';
import { byId } from './shared/page.js';

const main = byId('puzzles');
let visit: Visit | undefined;
let startedGrid: MusicGrid | null = null;

function draw(): void {
  if (!visit) return;
  render(renderVisit(visit), main);
  const grid = main.querySelector('music-grid');
  if (grid && grid !== startedGrid) void visit.startGame(grid);
  startedGrid = grid;
}

function openLink(): void {
  const set = readLink(location.hash);
  if (typeof set === 'string') {
    visit = undefined;
    render(renderDamage(set), main);
  } else {
    visit = new Visit(set, draw);
    document.title = `${titleOf(visit)} · Music Grid`;
    startedGrid = null;
    draw();
  }
}

addEventListener('hashchange', openLink);
addEventListener('storage', () => visit?.reload());
// A page that comes back from the browser's cache has missed those events.
addEventListener('pageshow', ({ persisted }) => persisted && visit?.reload());
openLink();
