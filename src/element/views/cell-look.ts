// Decides what one cell shows. Plain values only, so that a cell whose look is unchanged is not drawn again.
import { countBits } from '../../engine/bits.js';
import { EMPTY, WALL } from '../../engine/board/board.js';
import { selectedCell } from '../state/ui.js';
import type { Highlight } from '../wording/feedback.js';
import { joinNames, symbolName, type View } from './view.js';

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
  readonly highlight?: Highlight;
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
  { game, feedback, ui, hintLevel, candidates, board }: View,
  cell: number,
): SmallSymbols {
  if (!game) return NO_SMALL_SYMBOLS;
  const { notes } = game.squares[cell];
  const marks = feedback?.drawing?.shownCandidates?.get(cell);
  if (marks && notes === ui.step?.squares[cell].notes) return { small: 'reasoning', ...marks };
  if (notes) return { small: 'notes', shown: notes, struck: 0 };
  if (board.cells[cell] !== EMPTY || hintLevel === 'none') return NO_SMALL_SYMBOLS;
  return { small: hintLevel === 'count' ? 'count' : 'candidates', shown: candidates[cell], struck: 0 };
}

/** The parts of a cell that is in line with the selected one, or holds the letter that the player is looking at. */
function tracingParts({ board, tracedCell, heldSymbol }: View, cell: number): string {
  const symbol = heldSymbol ?? board.symbols[board.cells[tracedCell ?? -1]];
  const isSame = symbol && symbol === board.symbols[board.cells[cell]] && (heldSymbol || cell !== tracedCell);
  return joinNames(
    tracedCell !== undefined && board.layout.lineBetween(cell, tracedCell) && 'lit',
    isSame && 'same',
  );
}

export function cellLook(view: View, cell: number, ring: number): CellLook {
  const { game, board, ui, feedback, isDisabled, shadedSymbol } = view;
  const holds = contentKind(view, cell);
  const supposed = board.symbols[feedback?.drawing?.letters?.get(cell) ?? EMPTY];
  const highlight = feedback?.highlights?.get(cell);
  const clashes = view.clashes.has(cell) || highlight === 'clash' || highlight === 'fault';
  const isSelected = !isDisabled && cell === selectedCell(ui);
  const isActive = !isDisabled && cell === ui.activeCell;
  const isOpen = game && holds === 'empty' && !supposed;
  const isHinted = isOpen && view.hintLevel !== 'none';
  const fitting = view.candidates[cell];
  const isShaded = isOpen && shadedSymbol !== undefined;
  const isBarred = isShaded && !(fitting & (1 << shadedSymbol));
  return {
    part: joinNames(
      'cell',
      holds,
      symbolName(board.cells[cell]),
      ring && 'ring',
      isSelected && 'selected',
      isActive ? 'picked' : isSelected && 'hovered',
      tracingParts(view, cell),
      isShaded && (isBarred ? 'barred' : 'fits'),
      isHinted && countBits(fitting) === 1 && 'single',
      (isHinted || (isOpen && isSelected)) && !fitting && 'dead-end',
      clashes && 'clash',
      highlight !== 'clash' && highlight,
    ),
    holds,
    symbol: board.symbols[board.cells[cell]],
    supposed,
    ...smallSymbolsOf(view, cell),
    barred: isBarred ? board.symbols[shadedSymbol] : undefined,
    namesFullLines: view.isShadeOn && holds === 'empty',
    highlight: highlight ?? (clashes ? 'clash' : undefined),
    ring,
    isSelected,
    tabIndex: isDisabled ? undefined : cell === (ui.activeCell ?? 0) ? 0 : -1,
    isHidden: view.isPaused,
  };
}
