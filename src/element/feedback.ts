// Puts refusals and problems into words, and marks the cells that the words are about.
import { type LineKind } from '../engine/board/layout.js';
import { placeOf } from '../engine/board/cell.js';
import { type Board as Puzzle } from '../engine/board/board.js';
import type { Refusal } from '../game/moves.js';
import type { Problem } from '../game/problem.js';
import { sayList, type MessageKey, type Say } from './messages.js';

export type Mark = 'refused' | 'clash' | 'target' | 'reason' | 'reason-line';

/** What the status line says, and what the board shows with it. */
export interface Feedback {
  /** Put into words when drawn, so that new `messages` apply to it. */
  readonly text: (say: Say) => string;
  readonly tone?: 'refusal' | 'advice' | 'solved';
  /** What the next press of the step button does. */
  readonly next?: MessageKey;
  readonly marks?: ReadonlyMap<number, Mark>;
  /** The symbols that a what-if would force, by cell. */
  readonly supposed?: readonly string[];
}

export function plain(key: MessageKey, tone?: Feedback['tone']): Feedback {
  return { text: (say) => say(key), tone };
}

export function sayPlace(say: Say, size: number, cell: number): string {
  return say('place', placeOf(size, cell));
}

export function aboutCell(key: MessageKey, { size, symbols, cells }: Puzzle, cell: number): Feedback {
  return { text: (say) => say(key, { place: sayPlace(say, size, cell), symbol: symbols[cells[cell]] }) };
}

export function sayProblem(say: Say, { key, values }: Problem): string {
  return say(key, values?.line ? { ...values, line: say(values.line as LineKind) } : values);
}

export function explainRefusal(
  { size, symbols, layout }: Puzzle,
  cell: number,
  symbol: string,
  refusal: Refusal,
): Feedback {
  const text = (say: Say): string => {
    const where = refusal.conflicts.map((other) =>
      say('conflict-where', {
        line: say(layout.lineBetween(cell, other)?.kind as LineKind),
        place: sayPlace(say, size, other),
      }),
    );
    return say(refusal.reason, {
      symbol,
      symbols: symbols.join(', '),
      place: sayPlace(say, size, cell),
      where: sayList(say, where),
    });
  };
  const marks = new Map<number, Mark>(refusal.conflicts.map((other) => [other, 'clash']));
  return { text, tone: 'refusal', marks: marks.set(cell, 'refused') };
}
