// Puts advice into words: first where to look, then why.
import { listBits, lowestBit } from '../engine/bits.js';
import { placeOf } from '../engine/board/cell.js';
import { type Board as Puzzle } from '../engine/board/board.js';
import type { Deduction } from '../engine/reason/sketch.js';
import { justifyingCells, links, type Argument } from '../engine/reason/step.js';
import { aboutCell, sayPlace, type Feedback, type Mark } from './feedback.js';
import { sayList, type MessageKey, type Say } from './messages.js';

/** Where a technique's message is not the one of its own name. */
type Wording = Partial<Record<Deduction['technique'], MessageKey>>;
const AFTER_OTHERS: Wording = { pair: 'subset', triple: 'subset', 'last-symbol': 'last-symbol-left' };
const IN_A_WHAT_IF: Wording = { 'last-symbol': 'then-symbol', 'last-place': 'then-place' };

function sayAbout(say: Say, key: MessageKey, { size, symbols }: Puzzle, deduction: Deduction): string {
  const { cells, mask, line, targets = [] } = deduction;
  const place = (cell: number): string => sayPlace(say, size, cell);
  const named = listBits(mask).map((symbol) => symbols[symbol]);
  const across = line?.kind === 'row' ? 'column' : 'row';
  const [first = 0, last = 0] = [line?.cells[0], line?.cells.at(-1)];
  const numbers = cells.map((cell) => placeOf(size, cell)[across]);
  return say(key, {
    place: sayList(say, cells.map(place)),
    among: say(`in-${across}s`, { numbers: sayList(say, numbers) }),
    line: say(`${line?.kind ?? 'row'}-name`, {
      ...placeOf(size, first),
      first: place(first),
      last: place(last),
    }),
    symbol: sayList(say, named, 'or'),
    symbols: sayList(say, named),
    others: sayList(say, targets.map(place)),
  });
}

export function explainStep(board: Puzzle, argument: Argument, inFull: boolean): Feedback {
  const last = argument[argument.length - 1];
  const alone = argument.length === 1;
  const marks = new Map<number, Mark>();
  for (const { line } of argument) for (const cell of line?.cells ?? []) marks.set(cell, 'reason-line');
  for (const cell of justifyingCells(board, argument)) marks.set(cell, 'reason');
  // The marks must not answer "Where can C go?".
  if (inFull || !alone || !last.line) marks.set(last.cells[0], 'target');

  const whatIfs = argument.filter(({ chain }) => chain);
  const supposed: string[] = [];
  // The letters of two what-ifs at once would contradict each other.
  if (inFull && whatIfs.length === 1) {
    for (const { cells, mask } of links(whatIfs))
      supposed[cells[0]] = mask ? `${board.symbols[lowestBit(mask)]}?` : '!';
  }

  const text = (say: Say): string => {
    const sentences = (deductions: Argument, wording: Wording): string[] =>
      deductions.flatMap((deduction) => [
        sayAbout(say, wording[deduction.technique] ?? (deduction.technique as MessageKey), board, deduction),
        ...(deduction.chain
          ? [...sentences(deduction.chain, IN_A_WHAT_IF), sayAbout(say, 'so-not', board, deduction)]
          : []),
      ]);
    if (inFull) return sentences(argument, alone ? {} : AFTER_OTHERS).join(' ');
    return sayAbout(say, alone ? (last.line ? 'look-at-line' : 'look-at-cell') : 'look-further', board, last);
  };
  return { text, tone: 'advice', next: inFull ? 'again-to-place' : 'again-for-why', marks, supposed };
}

export function explainFault(board: Puzzle, cell: number, inFull: boolean): Feedback {
  return {
    ...aboutCell(inFull ? 'fault-why' : 'fault', board, cell),
    tone: 'advice',
    next: inFull ? 'again-to-erase' : undefined,
    marks: new Map([[cell, 'clash']]),
  };
}
