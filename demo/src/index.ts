// On a narrow screen the address says which puzzle shows (see index.css). This marks its link to match.
function markCurrentPuzzle(): void {
  const current = location.hash === '#classic' ? '#classic' : '#today';
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.switch a')) {
    link.ariaCurrent = String(link.hash === current);
  }
}

addEventListener('hashchange', markCurrentPuzzle);
markCurrentPuzzle();
