// Turns advice into what the player is shown: where to look, then one inference at a time.
import { lowestBit } from '../../engine/bits.js';
import type { Board } from '../../engine/board/board.js';
import { blockers } from '../../engine/board/clashes.js';
import type { Technique } from '../../engine/index.js';
import { hardestOf, justifyingCells, type Argument } from '../../engine/reasoning/step.js';
import type { Advice, Fault } from '../../game/advice.js';
import { sameBoard } from '../../game/game.js';
import { listInferences, type Inference } from '../../game/inferences.js';
import { message, sayConflict, sayPlace, type Feedback, type Highlight } from './feedback.js';
import type { MessageKey, Say } from './messages.js';
import { describeDeduction, describeInference, type SentenceKey } from './sentences.js';

/** What the last press of a step does. `ruledOut` has, for each cell, a mask of what the step proved it cannot be. */
type Ending =
  | {
      readonly kind: 'place';
      readonly cell: number;
      readonly symbol: string;
      readonly technique: Technique;
      readonly ruledOut: readonly number[];
    }
  | { readonly kind: 'take-out'; readonly cells: readonly number[] };

export interface Explanation {
  /** Points, and asks a question that the player can answer on the pad. */
  readonly opening: Feedback;
  readonly pages: readonly Feedback[];
  readonly ending?: Ending;
}

const QUESTIONS: Record<Technique, MessageKey> = {
  'last-symbol': 'caption-look-at-cell',
  'last-place': 'caption-look-at-line',
  pair: 'ask-subset',
  triple: 'ask-subset',
  pointing: 'ask-pointing',
  'what-if': 'ask-what-if',
};

/** The highlights for groups of cells. A cell that is in several groups gets the highlight of the last. */
function highlightCells(...groups: [readonly number[] | undefined, Highlight][]): Map<number, Highlight> {
  return new Map(
    groups.flatMap(([cells = [], highlight]) => cells.map((cell): [number, Highlight] => [cell, highlight])),
  );
}

function pageOf(board: Board, inference: Inference): Feedback {
  const { deduction, role, rays, shownCandidates } = inference;
  const { cells, line, targets, mask } = deduction;
  const isSupposed = role === 'supposed';
  return {
    ...describeInference(board, inference),
    title: (say) =>
      say(
        role === 'plain' || role === 'confined' ? `name-${deduction.technique as Technique}` : 'name-what-if',
      ),
    tone: 'advice',
    highlights: highlightCells(
      [line?.cells, 'reason-line'],
      [[...rays.map(({ from }) => from), ...cells], 'reason'],
      [role === 'confined' ? [] : (targets ?? cells), 'subject'],
    ),
    drawing: {
      line,
      rays,
      shownCandidates: isSupposed ? undefined : shownCandidates,
      letters: isSupposed ? new Map(inference.letters).set(cells[0], lowestBit(mask)) : inference.letters,
    },
  };
}

function pagesOf(board: Board, argument: Argument = []): Feedback[] {
  return listInferences(board, argument).map((inference) => pageOf(board, inference));
}

function withHighlight(page: Feedback, cell: number, highlight: Highlight): Feedback {
  return { ...page, highlights: new Map(page.highlights).set(cell, highlight) };
}

function endingWith(pages: readonly Feedback[], ending: Partial<Feedback>): Feedback[] {
  return pages.map((page, index) => (index === pages.length - 1 ? { ...page, ...ending } : page));
}

/** A step is named for its hardest technique. It points at its first deduction, since the rest may build on that. */
function pointAtStep(board: Board, argument: Argument, hardest: Technique): Feedback {
  const [first, last] = [argument[0], argument[argument.length - 1]];
  const technique = first.technique as Technique;
  const isAlone = argument.length === 1;
  // For "Where can C go?" the target is not highlighted, since that would give the answer away.
  const target = isAlone && last.line ? undefined : last.cells[0];
  const text = (say: Say): string => say('look-further', { place: sayPlace(say, board.size, last.cells[0]) });
  const caption = (say: Say): string =>
    say(QUESTIONS[technique], { symbol: board.symbols[lowestBit(first.mask)] });
  const sayBoth = (say: Say): string =>
    say('one-then-another', { first: say(`name-${technique}`), last: say(`name-${hardest}`) });
  return {
    ...(isAlone
      ? describeDeduction(last.line ? 'look-at-line' : 'look-at-cell', board, last)
      : { text, caption }),
    title: technique === hardest ? (say) => say(`name-${hardest}`) : sayBoth,
    tone: 'advice',
    next: 'again-for-why',
    highlights: highlightCells(
      [first.line?.cells, 'reason-line'],
      [target === undefined ? [] : [target], 'target'],
      [isAlone ? justifyingCells(board, argument) : first.cells, 'reason'],
    ),
    drawing: { line: first.line },
    select: target,
  };
}

function explainStep(board: Board, argument: Argument): Explanation {
  const technique = hardestOf(argument);
  const placement = argument[argument.length - 1];
  const [cell] = placement.cells;
  const symbol = board.symbols[lowestBit(placement.mask)];
  const pages = pagesOf(board, argument);
  const { highlights } = withHighlight(pages[pages.length - 1], cell, 'target');
  const ruledOut = board.cells.map(() => 0);
  for (const { targets = [], mask } of argument) for (const target of targets) ruledOut[target] |= mask;
  return {
    opening: pointAtStep(board, argument, technique),
    pages: endingWith(pages, { highlights, next: 'again-to-place', select: cell }),
    ending: { kind: 'place', cell, symbol, technique, ruledOut },
  };
}

/**
 * The pages for a dead end. The first says which cell or line runs out of choices. If that takes more than one
 * inference, the others follow.
 */
function showDeadEnd(board: Board, argument: Argument | undefined, why: Feedback): Feedback[] {
  const end = argument?.at(-1);
  if (!end) return [why];
  const runsOut = describeDeduction(end.line ? 'runs-out-line' : 'runs-out-cell', board, end);
  const summary = { text: (say: Say) => `${why.text(say)} ${runsOut.text(say)}`, caption: runsOut.caption };
  const pages = pagesOf(board, argument);
  if (pages.length === 1) return [{ ...pages[0], ...summary }];
  const highlights = highlightCells([end.line?.cells, 'reason-line'], [end.cells, 'subject']);
  return [{ ...summary, highlights, drawing: { line: end.line } }, ...pages];
}

function showClash(board: Board, cell: number, conflicts: readonly number[]): Feedback {
  const symbol = board.symbols[board.cells[cell]];
  return {
    text: (say) => sayConflict(say, board, cell, symbol, conflicts),
    caption: (say) => say('in-one-line', { symbol }),
    highlights: highlightCells([conflicts, 'reason']),
    drawing: { rays: conflicts.map((from) => ({ from, to: cell })) },
  };
}

/**
 * Explains the first wrong letter, on a board without the later ones, which would muddle the argument. The last page
 * is back on the board as it was played, and highlights all that will be taken out.
 */
function explainFault(played: Board, { board, wrong, argument }: Fault): Explanation {
  const [cell] = wrong;
  const about = (key: SentenceKey): Feedback =>
    describeDeduction(key, board, { technique: 'last-symbol', cells: [cell], mask: 1 << board.cells[cell] });
  const conflicts = blockers(board, cell, board.cells[cell]);
  const proof =
    conflicts.length > 0
      ? [showClash(board, cell, conflicts)]
      : showDeadEnd(board, argument, about('fault-why'));
  const { text, caption = text } = proof[0];
  const withNotice = (sentence: Feedback['text']) => (say: Say) => `${sentence(say)} ${say('set-aside')}`;
  if (!sameBoard(board, played))
    proof[0] = { ...proof[0], text: withNotice(text), caption: withNotice(caption) };
  const verdict: Feedback = {
    ...(wrong.length > 1
      ? { text: (say) => say('all-at-fault', { count: wrong.length }) }
      : about('so-wrong')),
    highlights: highlightCells([wrong, 'fault']),
    next: 'again-to-erase',
  };
  const pages = [...proof.map((page) => withHighlight({ ...page, board }, cell, 'fault')), verdict];
  const heading = { title: (say: Say) => say('name-fault'), tone: 'advice' } as const;
  return {
    opening: { ...about('fault'), ...heading, highlights: highlightCells([[cell], 'fault']), select: cell },
    pages: pages.map((page) => ({ ...page, ...heading })),
    ending: { kind: 'take-out', cells: wrong },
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
        opening: { ...message('stuck', 'advice'), next: advice.argument && 'again-for-why' },
        pages: pagesOf(advice.board, advice.argument),
      };
  }
}
