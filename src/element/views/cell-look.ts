// Decides what one cell shows. Plain values only, so that a cell whose look is unchanged is not drawn again.
import { countBits } from '../../engine/bits.js';
import { EMPTY, WALL } from '../../engine/board/board.js';
import type { Mark } from '../wording/feedback.js';
import { joinNames, type View } from './view.js';

export interface CellLook {
  readonly part: string;
  readonly holds: 'wall' | 'given' | 'filled' | 'empty';
  readonly symbol?: string;
  /** A letter that a step puts in for the sake of argument. */
  readonly supposed?: string;
  /** What the small symbols are. `shown` and `struck` are masks of them. */
  readonly small?: 'notes' | 'count' | 'candidates' | 'reasoning';
  readonly shown: number;
  readonly struck: number;
  /** The letter that Shade shows cannot go here. */
  readonly barred?: string;
  /** Shade is on and the cell is empty, so its label names the full lines through it. */
  readonly namesFullLines: boolean;
  readonly mark?: Mark;
  /** Counted from 1; 0 for none. */
  readonly ring: number;
  readonly isSelected: boolean;
  readonly tabIndex?: number;
  readonly isHidden: boolean;
}

type SmallSymbols = Pick<CellLook, 'small' | 'shown' | 'struck'>;
const NO_SMALL_SYMBOLS: SmallSymbols = { small: undefined, shown: 0, struck: 0 };

function contentKind({ board, game }: View, cell: number): CellLook['holds'] {
  if (board.cells[cell] === WALL) return 'wall';
  if (board.cells[cell] === EMPTY) return 'empty';
  return game?.givens.cells[cell] === EMPTY ? 'filled' : 'given';
}

function smallSymbolsOf(
  { game, feedback, step, hintLevel, candidates, board }: View,
  cell: number,
): SmallSymbols {
  if (!game) return NO_SMALL_SYMBOLS;
  const { notes } = game.squares[cell];
  const marks = feedback?.drawing?.candidateMarks?.get(cell);
  if (marks && notes === step?.squares[cell].notes) return { small: 'reasoning', ...marks };
  if (notes) return { small: 'notes', shown: notes, struck: 0 };
  if (board.cells[cell] !== EMPTY || hintLevel === 'none') return NO_SMALL_SYMBOLS;
  return { small: hintLevel === 'count' ? 'count' : 'candidates', shown: candidates[cell], struck: 0 };
}

/** The parts of a cell that is in line with the selected one, or holds its letter. A step's marks replace them. */
function highlightParts(
  { board, selectedCell: selected, feedback, isDisabled, game }: View,
  cell: number,
): string {
  const isGuiding = game && !isDisabled && feedback?.tone !== 'advice' && feedback?.tone !== 'solved';
  if (!isGuiding || selected === undefined || selected === cell) return '';
  const isSame = board.cells[cell] >= 0 && board.cells[cell] === board.cells[selected];
  return joinNames(board.layout.lineBetween(cell, selected) && 'lit', isSame && 'same');
}

function barredSymbolOf({ board, shading, candidates }: View, cell: number): string | undefined {
  if (shading?.symbol === undefined || board.cells[cell] !== EMPTY) return undefined;
  return candidates[cell] & (1 << shading.symbol) ? undefined : board.symbols[shading.symbol];
}

export function cellLook(view: View, cell: number, ring: number): CellLook {
  const { game, board, selectedCell, pickedCell, feedback, isDisabled } = view;
  const holds = contentKind(view, cell);
  const smallSymbols = smallSymbolsOf(view, cell);
  const supposed = board.symbols[feedback?.drawing?.letters?.get(cell) ?? EMPTY];
  const barred = barredSymbolOf(view, cell);
  const mark = feedback?.marks?.get(cell);
  const clashes = view.clashes.has(cell) || mark === 'clash' || mark === 'fault';
  const isSelected = !isDisabled && cell === selectedCell;
  const isPicked = !isDisabled && cell === pickedCell;
  const isHinted = game && holds === 'empty' && view.hintLevel !== 'none' && !supposed;
  const choices = isHinted ? countBits(view.candidates[cell]) : undefined;
  return {
    part: joinNames(
      'cell',
      holds,
      ring && 'ring',
      isSelected && 'selected',
      isPicked ? 'picked' : isSelected && 'hovered',
      highlightParts(view, cell),
      barred && 'barred',
      choices === 1 && 'single',
      choices === 0 && 'dead-end',
      clashes && 'clash',
      mark !== 'clash' && mark,
    ),
    holds,
    symbol: board.symbols[board.cells[cell]],
    supposed,
    ...smallSymbols,
    barred,
    namesFullLines: !!view.shading && holds === 'empty',
    mark: mark ?? (clashes ? 'clash' : undefined),
    ring,
    isSelected,
    tabIndex: isDisabled ? undefined : cell === (pickedCell ?? 0) ? 0 : -1,
    isHidden: view.isPaused,
  };
}
