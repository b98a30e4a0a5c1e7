// Two sentences for each inference: one that names rows and columns, and a caption that leaves that to the picture.
import type { Board } from '../../engine/board/board.js';
import { rowAndColumn } from '../../engine/board/cell.js';
import type { Line } from '../../engine/board/layout.js';
import type { Deduction } from '../../engine/reasoning/sketch.js';
import type { Inference } from '../../game/inferences.js';
import { sayPlace, symbolsIn, type Feedback } from './feedback.js';
import type { MessageKey, Say } from './messages.js';

/** The key of a sentence that has a caption. */
export type SentenceKey = {
  [Key in MessageKey]: `caption-${Key}` extends MessageKey ? Key : never;
}[MessageKey];

/** A run between walls is named with its ends, since its row or column may hold another. */
function sayLine(say: Say, size: number, { kind, cells, whole }: Line): string {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const [start, end] = [rowAndColumn(size, first), rowAndColumn(size, last)];
  if (kind === 'diagonal' || whole) {
    return say(`${kind}-name`, {
      ...start,
      first: sayPlace(say, size, first),
      last: sayPlace(say, size, last),
    });
  }
  const along = kind === 'row' ? 'column' : 'row';
  return say(`${kind}-run`, { ...start, from: start[along], to: end[along] });
}

/** Any message about a deduction may use any of these values. */
function sayDeduction(
  say: Say,
  key: MessageKey,
  board: Board,
  { cells, mask, line, targets = [] }: Deduction,
  lost = mask,
): string {
  const { size } = board;
  const sayPlaces = (some: readonly number[]): string =>
    say.list(some.map((cell) => sayPlace(say, size, cell)));
  const along = line?.kind === 'row' ? 'column' : 'row';
  return say(key, {
    place: sayPlaces(cells),
    among: say(`in-${along}s`, { numbers: say.list(cells.map((cell) => rowAndColumn(size, cell)[along])) }),
    line: line ? sayLine(say, size, line) : '',
    symbol: say.list(symbolsIn(board, lost), 'or'),
    symbols: say.list(symbolsIn(board, mask)),
    others: sayPlaces(targets),
  });
}

function messageFor({ deduction: { technique }, role, ruledOutEarlier }: Inference): SentenceKey {
  switch (technique) {
    case 'last-symbol':
      if (role === 'forced') return 'then-symbol';
      return ruledOutEarlier ? 'last-symbol-left' : 'last-symbol';
    case 'last-place':
      return role === 'forced' ? 'then-place' : 'last-place';
    case 'pair':
    case 'triple':
      return 'subset';
    case 'what-if':
      return role === 'supposed' ? 'what-if' : 'so-not';
    case 'pointing':
      return role === 'confined' ? 'confined' : 'pointing';
    default:
      return technique;
  }
}

/** The same thing said for the ear and for the eye. A page's own wording of the sentence serves for both. */
export function describeDeduction(
  key: SentenceKey,
  board: Board,
  deduction: Deduction,
  lost?: number,
): Required<Pick<Feedback, 'text' | 'caption'>> {
  const caption = `caption-${key}` as const;
  return {
    text: (say) => sayDeduction(say, key, board, deduction, lost),
    caption: (say) =>
      sayDeduction(
        say,
        say.isReplaced(key) && !say.isReplaced(caption) ? key : caption,
        board,
        deduction,
        lost,
      ),
  };
}

/** For a pair or a triple, it names as ruled out only the symbols that are crossed out in the picture. */
export function describeInference(board: Board, inference: Inference): Pick<Feedback, 'text' | 'caption'> {
  const { deduction, shownCandidates, role, ruledOutEarlier } = inference;
  const lost = deduction.targets && shownCandidates.get(deduction.targets[0])?.struck;
  const described = describeDeduction(messageFor(inference), board, deduction, lost);
  if (role !== 'forced' || !ruledOutEarlier) return described;
  const withReminder = (sentence: Feedback['text']) => (say: Say) =>
    `${sentence(say)} ${say('ruled-out-earlier', { symbols: say.list(symbolsIn(board, ruledOutEarlier)) })}`;
  return { text: withReminder(described.text), caption: withReminder(described.caption) };
}
