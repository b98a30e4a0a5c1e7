// Puts moves, refusals and problems into words, and highlights the cells that the words are about.
import { listBits } from '../../engine/bits.js';
import { EMPTY, WALL, type Board } from '../../engine/board/board.js';
import { rowAndColumn } from '../../engine/board/cell.js';
import { blockers } from '../../engine/board/clashes.js';
import type { Line, LineKind } from '../../engine/board/layout.js';
import { spellWord } from '../../engine/board/marks.js';
import { symbolForKey, upperCase } from '../../engine/board/symbols.js';
import { excerpt } from '../../engine/errors.js';
import type { Game } from '../../game/game.js';
import type { Inference } from '../../game/inferences.js';
import type { Problem, ProblemCode } from '../../game/problem.js';
import { ringedLetters } from '../../game/word.js';
import type { Refused } from '../../session/state.js';
import type { ConfigErrorDetail } from '../events.js';
import type { MessageKey, Say } from './messages.js';

export type Highlight = 'refused' | 'clash' | 'fault' | 'target' | 'subject' | 'reason' | 'reason-line';

/** What a step draws on the board. */
export interface Drawing extends Partial<Pick<Inference, 'letters' | 'shownCandidates' | 'rays'>> {
  readonly line?: Line;
}

/** What the status line says, and what the board shows with it. */
export interface Feedback {
  /** A function, so that the text follows a change of language while it is on show. */
  readonly text: (say: Say) => string;
  /** For a step. The screen shows these two beside the picture, and only a screen reader gets `text`. */
  readonly title?: (say: Say) => string;
  readonly caption?: (say: Say) => string;
  readonly tone?: 'refusal' | 'advice' | 'found' | 'solved';
  /** Tells a screen reader what the next press of the step button does. */
  readonly next?: MessageKey;
  readonly highlights?: ReadonlyMap<number, Highlight>;
  readonly drawing?: Drawing;
  /** The position that the text is about, which is then drawn in place of the game's own. */
  readonly board?: Board;
  /** The cell that becomes the active one. */
  readonly select?: number;
}

export function message(key: MessageKey, tone?: Feedback['tone']): Feedback {
  return { text: (say) => say(key), tone };
}

export function sayPlace(say: Say, size: number, cell: number): string {
  return say('place', rowAndColumn(size, cell));
}

export function sayCommaList(say: Say, items: readonly string[]): string {
  return items.join(say('comma'));
}

export function symbolsIn({ symbols }: Pick<Board, 'symbols'>, mask: number): string[] {
  return listBits(mask).map((symbol) => symbols[symbol]);
}

export function sayRings(say: Say, board: Board): string {
  const words = ringedLetters(board).map((word) =>
    sayCommaList(
      say,
      word.map((letter) => letter ?? say('strip-blank')),
    ),
  );
  return say('strip', { letters: words.join(' / ') });
}

export function sayWord(say: Say, key: MessageKey, board: Board): string {
  return say(key, { word: spellWord(board) ?? '' });
}

export function sayProblem(say: Say, { key, values }: Problem): string {
  return say(key, values?.line ? { ...values, line: say(values.line as LineKind) } : values);
}

export function describeProblem(say: Say, problem: Problem): ConfigErrorDetail {
  const { attribute, key, code = key as ProblemCode } = problem;
  return { attribute, code, message: sayProblem(say, problem) };
}

/** The sentence that says where `symbol` already stands in the lines through `cell`. */
export function sayConflict(
  say: Say,
  { size, symbols, layout }: Board,
  cell: number,
  symbol: string,
  conflicts: readonly number[],
): string {
  const where = conflicts.map((other) =>
    say('conflict-where', {
      line: say(layout.lineBetween(cell, other)?.kind as LineKind),
      place: sayPlace(say, size, other),
    }),
  );
  return say('conflict', {
    symbol,
    symbols: sayCommaList(say, symbols),
    where: say.list(where),
    place: sayPlace(say, size, cell),
  });
}

/**
 * Describes a cell that was just written in. It is spoken because a screen reader may not announce a change to the
 * focused cell by itself.
 */
export function describeWriting({ board, squares }: Game, cell: number): Feedback {
  const { symbol: index, notes } = squares[cell];
  const symbol = board.symbols[index];
  const text = (say: Say): string => {
    const values = {
      place: sayPlace(say, board.size, cell),
      symbol,
      symbols: sayCommaList(say, symbolsIn(board, notes)),
    };
    if (notes) return say('cell-notes', values);
    const sentences = [say(index === EMPTY ? 'cell-empty' : 'cell-filled', values)];
    const conflicts = index === EMPTY ? [] : blockers(board, cell, index);
    if (board.rings?.flat().includes(cell)) sentences.push(sayRings(say, board));
    if (conflicts.length > 0) sentences.push(sayConflict(say, board, cell, symbol, conflicts));
    return sentences.join('. ');
  };
  return { text };
}

/** The symbol that was meant, or else the character in capitals. Null for a clear. */
export function refusedSymbol({ game, character }: Refused): string | null {
  const { symbols } = game.board;
  return character && (symbols[symbolForKey(symbols, character)] ?? upperCase(character));
}

export function explainRefusal(refused: Refused): Feedback {
  const { game, cell, refusal } = refused;
  const { board } = game;
  const { reason, conflicts } = refusal;
  const symbol = excerpt(refusedSymbol(refused));
  const text = (say: Say): string => {
    if (reason === 'conflict') return sayConflict(say, board, cell, symbol, conflicts);
    const values = {
      symbol,
      symbols: sayCommaList(say, board.symbols),
      place: sayPlace(say, board.size, cell),
    };
    return say(board.cells[cell] === WALL ? 'wall' : reason, values);
  };
  const rays = conflicts.map((from) => ({ from, to: cell }));
  const highlights = new Map<number, Highlight>(conflicts.map((other) => [other, 'clash']));
  return { text, tone: 'refusal', highlights: highlights.set(cell, 'refused'), drawing: { rays } };
}
