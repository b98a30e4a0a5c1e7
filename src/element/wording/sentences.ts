// One sentence for each inference.
import type { Board } from '../../engine/board/board.js';
import { placeOf } from '../../engine/board/cell.js';
import type { Line } from '../../engine/board/layout.js';
import type { Deduction } from '../../engine/reasoning/sketch.js';
import type { Inference } from '../../game/inferences.js';
import { sayPlace, symbolsIn } from './feedback.js';
import type { MessageKey, Say } from './messages.js';

/** A run between walls is named with its ends, since its row or column may hold another. */
function sayLine(say: Say, size: number, { kind, cells, whole }: Line): string {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const [start, end] = [placeOf(size, first), placeOf(size, last)];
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
export function sayDeduction(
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
    among: say(`in-${along}s`, { numbers: say.list(cells.map((cell) => placeOf(size, cell)[along])) }),
    line: line ? sayLine(say, size, line) : '',
    symbol: say.list(symbolsIn(board, lost), 'or'),
    symbols: say.list(symbolsIn(board, mask)),
    others: sayPlaces(targets),
  });
}

function messageFor({ deduction: { technique }, role, ruledOutEarlier }: Inference): MessageKey {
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

/**
 * The sentence for an inference. For a pair or a triple, it names as ruled out only the symbols that are crossed out
 * in the picture.
 */
export function sayInference(say: Say, board: Board, inference: Inference): string {
  const { deduction, candidateMarks, role, ruledOutEarlier } = inference;
  const lost = deduction.targets && candidateMarks.get(deduction.targets[0])?.struck;
  const sentence = sayDeduction(say, messageFor(inference), board, deduction, lost);
  if (role !== 'forced' || !ruledOutEarlier) return sentence;
  return `${sentence} ${say('ruled-out-earlier', { symbols: say.list(symbolsIn(board, ruledOutEarlier)) })}`;
}
