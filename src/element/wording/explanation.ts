// Turns advice into what the player is shown: where to look, then one inference at a time.
import { lowestBit } from '../../engine/bits.js';
import type { Board } from '../../engine/board/board.js';
import { blockers } from '../../engine/board/clashes.js';
import { justifyingCells, type Argument } from '../../engine/reasoning/step.js';
import type { Advice } from '../../game/advice.js';
import { sameBoard, type Square } from '../../game/game.js';
import { listInferences, type Inference } from '../../game/inferences.js';
import { shownMessage, sayConflict, sayPlace, type Feedback, type Mark } from './feedback.js';
import type { MessageKey, Say } from './messages.js';
import { sayDeduction, sayInference } from './sentences.js';

export interface Explanation {
  readonly opening: Feedback;
  readonly pages: readonly Feedback[];
  /** What the last press writes; null erases. */
  readonly move?: { readonly cell: number; readonly symbol: string | null };
}

/** How far the player has followed a step. */
export interface ShownStep {
  readonly explanation: Explanation;
  /** Undefined while the step only points. */
  readonly page?: number;
  /**
   * The squares as they were when this page was shown. A cell whose notes have changed since shows those notes, and
   * not the step's candidates.
   */
  readonly squares: readonly Square[];
}

/** The marks for groups of cells. A cell that is in several groups gets the mark of the last. */
function markCells(...groups: [readonly number[] | undefined, Mark][]): Map<number, Mark> {
  return new Map(groups.flatMap(([cells = [], mark]) => cells.map((cell): [number, Mark] => [cell, mark])));
}

function pageOf(board: Board, inference: Inference): Feedback {
  const { deduction, role, rays, candidateMarks } = inference;
  const { cells, line, targets, mask } = deduction;
  const isSupposed = role === 'supposed';
  return {
    text: (say) => sayInference(say, board, inference),
    tone: 'advice',
    marks: markCells(
      [line?.cells, 'reason-line'],
      [[...rays.map(({ from }) => from), ...cells], 'reason'],
      [role === 'confined' ? [] : (targets ?? cells), 'subject'],
    ),
    drawing: {
      line,
      rays,
      candidateMarks: isSupposed ? undefined : candidateMarks,
      letters: isSupposed ? new Map(inference.letters).set(cells[0], lowestBit(mask)) : inference.letters,
    },
  };
}

function pagesOf(board: Board, argument: Argument = []): Feedback[] {
  return listInferences(board, argument).map((inference) => pageOf(board, inference));
}

function withMark(page: Feedback, cell: number, mark: Mark): Feedback {
  return { ...page, marks: new Map(page.marks).set(cell, mark) };
}

function endingWith(pages: readonly Feedback[], ending: Partial<Feedback>): Feedback[] {
  return pages.map((page, index) => (index === pages.length - 1 ? { ...page, ...ending } : page));
}

function pointAtStep(board: Board, argument: Argument): Feedback {
  const last = argument[argument.length - 1];
  const isAlone = argument.length === 1;
  // For "Where can C go?" the target is not marked, since that would give the answer away.
  const target = isAlone && last.line ? undefined : last.cells[0];
  const aloneKey = last.line ? 'look-at-line' : 'look-at-cell';
  return {
    text: (say) => sayDeduction(say, isAlone ? aloneKey : 'look-further', board, last),
    tone: 'advice',
    next: 'again-for-why',
    marks: markCells(
      [argument[0].line?.cells, 'reason-line'],
      [isAlone ? justifyingCells(board, argument) : argument[0].cells, 'reason'],
      [target === undefined ? [] : [target], 'target'],
    ),
    drawing: { line: argument[0].line },
    select: target,
  };
}

function explainStep(board: Board, argument: Argument): Explanation {
  const { cells, mask } = argument[argument.length - 1];
  const [cell] = cells;
  const pages = pagesOf(board, argument);
  const { marks } = withMark(pages[pages.length - 1], cell, 'target');
  return {
    opening: pointAtStep(board, argument),
    pages: endingWith(pages, { marks, next: 'again-to-place', select: cell }),
    move: { cell, symbol: board.symbols[lowestBit(mask)] },
  };
}

/**
 * The pages for a dead end. The first says which cell or line runs out of choices. If that takes more than one
 * inference, the others follow.
 */
function showDeadEnd(
  board: Board,
  argument: Argument | undefined,
  firstSentence: (say: Say) => string,
): Feedback[] {
  const end = argument?.at(-1);
  if (!end) return [{ text: firstSentence, tone: 'advice' }];
  const text = (say: Say): string =>
    `${firstSentence(say)} ${sayDeduction(say, end.line ? 'runs-out-line' : 'runs-out-cell', board, end)}`;
  const pages = pagesOf(board, argument);
  if (pages.length === 1) return [{ ...pages[0], text }];
  const marks = markCells([end.line?.cells, 'reason-line'], [end.cells, 'subject']);
  return [{ text, tone: 'advice', marks, drawing: { line: end.line } }, ...pages];
}

function showClash(board: Board, cell: number, conflicts: readonly number[]): Feedback {
  return {
    text: (say) => sayConflict(say, board, cell, board.symbols[board.cells[cell]], conflicts),
    tone: 'advice',
    marks: markCells([conflicts, 'reason']),
    drawing: { rays: conflicts.map((from) => ({ from, to: cell })) },
  };
}

/**
 * Explains a wrong letter. The advice's `board` leaves out any later wrong letters, which would muddle the argument.
 * The pages draw that board in place of the `played` one, and if the two differ a first page says so.
 */
function explainFault(
  played: Board,
  { board, cell, argument }: Extract<Advice, { kind: 'fault' }>,
): Explanation {
  const about = (key: MessageKey) => (say: Say) =>
    say(key, { place: sayPlace(say, board.size, cell), symbol: board.symbols[board.cells[cell]] });
  const conflicts = blockers(board, cell, board.cells[cell]);
  const pages =
    conflicts.length > 0
      ? [showClash(board, cell, conflicts)]
      : showDeadEnd(board, argument, about('fault-why'));
  if (!sameBoard(board, played)) pages.unshift(shownMessage('set-aside', 'advice'));
  return {
    opening: { text: about('fault'), tone: 'advice', marks: markCells([[cell], 'fault']), select: cell },
    pages: endingWith(
      pages.map((page) => withMark({ ...page, board }, cell, 'fault')),
      { next: 'again-to-erase' },
    ),
    move: { cell, symbol: null },
  };
}

export function explainAdvice(played: Board, advice: Extract<Advice, { board: Board }>): Explanation {
  switch (advice.kind) {
    case 'step':
      return explainStep(advice.board, advice.argument);
    case 'fault':
      return explainFault(played, advice);
    case 'stuck':
      return {
        opening: { ...shownMessage('stuck', 'advice'), next: advice.argument && 'again-for-why' },
        pages: pagesOf(advice.board, advice.argument),
      };
  }
}
