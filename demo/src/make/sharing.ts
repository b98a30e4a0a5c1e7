// The lower half of the page: the link, the tag and the worksheet of the puzzle in hand.
import { nothing, render } from 'lit';
import type { MusicGrid } from 'music-grid';
import { formatPuzzle, type Grade, type Puzzle } from 'music-grid/engine';
import { writeLink } from '../shared/link.js';
import { byId, copyOnClick } from '../shared/page.js';
import { latestOnly } from './latest.js';
import { writeTag } from './tag.js';
import { makeWorksheet } from './worksheet.js';

const preview = byId<MusicGrid>('preview');
const withPosition = byId<HTMLInputElement>('with-position');
const count = byId<HTMLSelectElement>('count');
const printButton = byId<HTMLButtonElement>('print');
const sheetStatus = byId('sheet-status');
let offered: { puzzle: Puzzle; grade: Grade } | undefined;

const runForSheet = latestOnly(() => {
  render(nothing, byId('worksheet'));
  sheetStatus.textContent = 'No more puzzles like this one were found. Put fewer on the page.';
});

function showLinkAndTag(): void {
  if (!offered) return;
  const shared = { symbols: offered.puzzle.symbols.join(''), givens: formatPuzzle(offered.puzzle) };
  const position = withPosition.checked && !preview.hidden ? preview.value : undefined;
  const link = byId<HTMLAnchorElement>('link');
  link.textContent = link.href = writeLink({ ...shared, position }, location.href);
  byId('tag').textContent = writeTag(shared);
  byId('link-copied').textContent = byId('tag-copied').textContent = '';
}

function showWorksheet(): void {
  printButton.disabled = true;
  sheetStatus.textContent = '';
  void runForSheet(async (signal) => {
    if (!offered) return;
    render(
      await makeWorksheet(offered.puzzle, offered.grade, Number(count.value), signal),
      byId('worksheet'),
    );
    printButton.disabled = false;
  });
}

/** With no puzzle there is nothing to share, and the last one's link must not stay on show. */
export function offer(made?: { puzzle: Puzzle; grade: Grade }): void {
  offered = made;
  byId('share').hidden = byId('printing').hidden = !made;
  byId('position-field').hidden = preview.hidden;
  showLinkAndTag();
  showWorksheet();
}

withPosition.addEventListener('change', showLinkAndTag);
preview.addEventListener('change', showLinkAndTag);
count.addEventListener('change', showWorksheet);
printButton.addEventListener('click', () => print());
copyOnClick(byId('copy-link'), byId('link'), byId('link-copied'));
copyOnClick(byId('copy-tag'), byId('tag'), byId('tag-copied'));
