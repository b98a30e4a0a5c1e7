import type { MusicGrid } from 'music-grid';
import { defaultSize, formatPuzzle, generateAsync, gradeAsync, parsePuzzle } from 'music-grid/engine';
import type { Difficulty, Puzzle } from 'music-grid/engine';
import { addGivens, describeGrade } from './make/by-hand.js';
import { latestOnly } from './make/latest.js';
import { offer } from './make/sharing.js';
import { readWord } from './make/word.js';
import { byId } from './shared/page.js';

const MIN_SIZE = 4;
const word = byId<HTMLInputElement>('word');
const size = byId<HTMLSelectElement>('size');
const grade = byId<HTMLSelectElement>('grade');
const byHand = byId<HTMLInputElement>('by-hand');
const preview = byId<MusicGrid>('preview');
const editor = byId<MusicGrid>('editor');
const complete = byId('complete');

/** The givens placed by hand for each word and size, so that a slip in the word loses none. */
const drafts = new Map<string, string>();

function tell(verdict: string, isProblem = false): void {
  byId('verdict').textContent = verdict;
  byId('verdict').classList.toggle('problem', isProblem);
}

const run = latestOnly(({ code }) => {
  offer();
  preview.hidden = true;
  if (byHand.checked) tell('There are too few givens to tell yet. Place some more.');
  else if (code === 'no-such-grade')
    tell('No puzzle of five letters is expert. Pick Hard, or a longer word.', true);
  else tell('No puzzle of that size and grade was found for so many letters. Pick a larger size.', true);
});

/** The largest size is the best, so a word of another length starts from it again. */
function listSizes(letters: number): void {
  const sides = Array.from({ length: defaultSize(letters) - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);
  if (sides.length === size.length) return;
  size.replaceChildren(...sides.map((side) => new Option(`${side} × ${side}`, `${side}`, true, true)));
}

async function placedGivens(signal: AbortSignal): Promise<Puzzle> {
  await editor.updateComplete;
  signal.throwIfAborted();
  return parsePuzzle(editor.value, { symbols: editor.symbols });
}

async function judge(signal: AbortSignal): Promise<void> {
  const onProgress = (): void => tell('Checking…');
  const puzzle = await placedGivens(signal);
  drafts.set(`${editor.symbols} ${puzzle.size}`, editor.value);
  offer();
  complete.hidden = true;
  if (!puzzle.cells.includes(-1))
    return tell('Every cell is a given. Erase some, or pick a larger size.', true);
  const verdict = await gradeAsync(puzzle, { signal, onProgress });
  tell(describeGrade(verdict), verdict === 'impossible');
  complete.hidden = verdict !== 'ambiguous';
  if (verdict !== 'impossible' && puzzle.cells.some((symbol) => symbol >= 0))
    offer({ puzzle, grade: verdict });
}

async function make(signal: AbortSignal): Promise<void> {
  const letters = readWord(word.value);
  const usable = typeof letters !== 'string';
  word.ariaInvalid = `${!usable}`;
  byId('grade-field').hidden = byId('another').hidden = byHand.checked;
  editor.hidden = !usable || !byHand.checked;
  if (!usable || byHand.checked) preview.hidden = true;
  complete.hidden = true;
  if (!usable) {
    offer();
    return tell(letters, true);
  }
  listSizes(letters.length);
  const symbols = letters.join('');
  if (byHand.checked) {
    const value = drafts.get(`${symbols} ${size.value}`);
    Object.assign(editor, { symbols, givens: '.'.repeat(Number(size.value) ** 2), value });
    return judge(signal);
  }
  const difficulty = grade.value as Exclude<Difficulty, 'starter'>;
  const onProgress = (): void => {
    tell('Making a puzzle…');
    offer();
  };
  const puzzle = await generateAsync({
    symbols,
    size: Number(size.value),
    difficulty,
    seed: Math.random(),
    signal,
    onProgress,
  });
  await Object.assign(preview, { symbols, givens: formatPuzzle(puzzle), hidden: false }).updateComplete;
  signal.throwIfAborted();
  tell(describeGrade(difficulty));
  offer({ puzzle, grade: difficulty });
}

editor.messages = {
  rule: 'Pick a cell, then a letter, to place a given.',
  solved: 'Nothing is left to solve.',
};
editor.addEventListener('change', () => run(judge));
complete.addEventListener('click', () =>
  run(async (signal) => {
    tell('Adding givens…');
    const { size: side, symbols, cells } = await addGivens(await placedGivens(signal), signal);
    // As moves, so that they can be undone. Each one has the board judged again.
    cells.forEach(
      (symbol, cell) => symbol >= 0 && editor.place(Math.floor(cell / side), cell % side, symbols[symbol]),
    );
    editor.focus({ preventScroll: true });
  }),
);
byId('recipe').addEventListener('input', () => run(make));
byId('recipe').addEventListener('submit', (event) => event.preventDefault());
byId('another').addEventListener('click', () => run(make));
await run(make);
