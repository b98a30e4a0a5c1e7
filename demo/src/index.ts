// On a narrow screen the address says which puzzle shows (see index.css). This marks its link to match.
function markCurrentPuzzle(): void {
  const current = location.hash === '#classic' ? '#classic' : '#today';
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.switch a')) {
    link.ariaCurrent = String(link.hash === current);
  }
}

function pauseHiddenDaily(): void {
  const grid = document.querySelector('music-grid-daily')?.shadowRoot?.querySelector('music-grid');
  if (grid?.elapsedMs && !grid.checkVisibility()) grid.pause();
}

addEventListener('hashchange', markCurrentPuzzle);
addEventListener('hashchange', pauseHiddenDaily);
markCurrentPuzzle();
