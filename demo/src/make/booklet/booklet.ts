// The booklet flows from page to page. booklet.css keeps each puzzle whole, and starts the answers on a new page.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { formatPuzzle, type Puzzle } from 'music-grid/engine';
import { writeLink } from '../../formats/link/link.js';
import { GRADE_NAMES } from '../../formats/link/puzzle-set.js';
import { marksAfter } from 'music-grid/engine/board/marks';
import { inSmallLetters } from 'music-grid/engine/board/symbols';
import { lettersOf, type Lettering } from 'music-grid/render/board';
import type { FinishedPuzzle, FinishedSet } from '../contents.js';
import { MIN_CELL_MM, renderBoard, renderQrCode } from './drawing.js';
import { renderLesson } from './lesson.js';

/** Three boards of this side fit a page of A4 or Letter. */
const BOARD_MM = 74;
const MAX_CELL_MM = 15;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

function renderWordBoxes({ rings, symbols, marks }: Puzzle): unknown {
  const ringed = rings?.flat();
  if (!ringed) return nothing;
  const direction = RIGHT_TO_LEFT.test(symbols.join('')) ? 'rtl' : 'ltr';
  const mark = (text: string): unknown =>
    text ? html`<span class="mark" data-mark=${text}>${text.replaceAll("'", '’')}</span>` : nothing;
  // The apostrophe that opens a later word starts with a space, and stands before that word's first box.
  const marksAround = (count: number): string[] =>
    (count ? marksAfter(marks, count) : ` ${marksAfter(marks, 0)}`).split(' ');
  const box = (cell: number): TemplateResult => {
    const number = ringed.indexOf(cell) + 1;
    return html`${mark(marksAround(number - 1)[1])}<span class="box">${number}</span>${mark(marksAround(number)[0])}`;
  };
  return html`<div>
    The hidden word:
    <div class="word-boxes" dir=${direction} role="img" aria-label="${ringed.length} empty boxes">
      ${rings?.map((word) => html`<span>${word.map(box)}</span>`)}
    </div>
  </div>`;
}

function renderPuzzle(
  set: FinishedSet,
  finished: FinishedPuzzle,
  number: number,
  page: string,
): TemplateResult {
  const { puzzle, clue, grade } = finished;
  const { lettering } = set;
  const letters = lettersOf(puzzle, lettering);
  const cellMm = Math.max(MIN_CELL_MM, Math.min(MAX_CELL_MM, BOARD_MM / puzzle.size));
  const link = writeLink({ ...set, title: '', puzzles: [finished] }, page);

  return html`<div class="puzzle"><div>
    ${renderBoard({ puzzle, cellMm, ...lettering, label: formatPuzzle(puzzle) })}
    <div class="beside">
      <div class="caption">
        ${guard([link], () => renderQrCode(link, `QR code that opens puzzle ${number}`))}
        <h4>Puzzle ${number} <span class="grade">${GRADE_NAMES[grade]}</span></h4>
        ${clue ? html`<p class="clue" dir="auto">${clue}</p>` : nothing}
      </div>
      <p>
        Use these letters:
        <span class="letters">${letters.map((letter) => html`<bdi>${letter}</bdi>`)}</span>
      </p>
      ${renderWordBoxes(puzzle)}
    </div>
  </div></div>`;
}

function renderAnswer(
  { puzzle, solution, word }: FinishedPuzzle,
  number: number,
  lettering: Lettering,
): TemplateResult {
  // A word that was typed with capitals among small letters keeps them: they are part of its spelling.
  const small = word === word.toUpperCase() ? inSmallLetters(word, puzzle, lettering.language) : word;
  return html`<figure class="answer">
    <figcaption>${number}. <bdi>${lettering.smallLetters ? small : word}</bdi></figcaption>
    ${renderBoard({ puzzle, written: solution.cells, cellMm: MIN_CELL_MM, ...lettering, label: formatPuzzle(solution) })}
  </figure>`;
}

/** `page` is the address of any page of the site, for the QR codes. */
export function renderBooklet(set: FinishedSet, page: string): TemplateResult {
  const { puzzles, lettering } = set;
  const title = set.title || 'Letter puzzles';
  return html`
    <div class="sheets">
      <header>
        <h3 dir="auto">${title}</h3>
        <span class="name">Name</span>
      </header>
      ${renderLesson(set)} ${puzzles.map((finished, index) => renderPuzzle(set, finished, index + 1, page))}
    </div>
    <div class="sheets answers">
      <header>
        <h3>Answers: <bdi>${title}</bdi></h3>
        <span>The starting letters are in bold.</span>
      </header>
      ${puzzles.map((finished, index) => renderAnswer(finished, index + 1, lettering))}
    </div>
  `;
}
