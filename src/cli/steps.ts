import { isFull } from '../engine/board/board.js';
import { spellWord } from '../engine/board/marks.js';
import {
  formatPuzzle,
  nextStep,
  type Cell,
  type Puzzle,
  type Reason,
  type Step,
  type Technique,
} from '../engine/index.js';
import type { PuzzleToSolve } from './read-puzzle.js';
import { toJson, writeFields, writeRows, type Result } from './result.js';
import { findAnswer, statusOf, type Answer } from './solve.js';

const NAMES: Readonly<Record<Technique, string>> = {
  'last-symbol': 'Last letter',
  'last-place': 'Only place',
  pair: 'Pair',
  triple: 'Triple',
  pointing: 'Pointing',
  'what-if': 'What if',
};

function nameCell({ row, column }: Cell): string {
  return `r${row + 1}c${column + 1}`;
}

function nameCells(cells: readonly Cell[]): string {
  return cells.map(nameCell).join(', ');
}

function nameLine({ kind, cells }: NonNullable<Reason['line']>): string {
  return `the ${kind} from ${nameCell(cells[0])} to ${nameCell(cells[cells.length - 1])}`;
}

function explain({ technique, cells, symbols, line, targets, chain }: Reason): string {
  const [where, what, within] = [nameCells(cells), symbols.join(', '), line && nameLine(line)];
  switch (technique) {
    case 'last-symbol':
      return `${where} can only be ${what}.`;
    case 'last-place':
      return `In ${within}, ${what} fits only in ${where}.`;
    case 'pair':
    case 'triple':
      return `${where} share ${what}, which rules those out of ${nameCells(targets)}.`;
    case 'pointing':
      return `In ${within}, ${what} must be in one of ${where}, which rules it out of ${nameCells(targets)}.`;
    case 'what-if':
      return `Suppose ${where} is ${what}. ${chain.map(explain).join(' ')} So ${where} is not ${what}.`;
    case 'no-symbol':
      return `That leaves nothing for ${where}.`;
    case 'no-place':
      return `That leaves no place for ${what} in ${within}.`;
  }
}

function writeStep(step: Step, index: number): string {
  const heading = `${index + 1}. ${step.symbol} in ${nameCell(step)} (${NAMES[step.technique]})`;
  const reasons = step.reasons.map(explain);
  return reasons.length === 1 ? `${heading}: ${reasons[0]}` : [`${heading}:`, ...reasons].join('\n    ');
}

function followSteps(puzzle: Puzzle): { taken: Step[]; reached: Puzzle } {
  const taken: Step[] = [];
  let reached = puzzle;
  for (let step = nextStep(reached); step; step = nextStep(reached)) {
    taken.push(step);
    const cells = reached.cells.with(
      step.row * puzzle.size + step.column,
      puzzle.symbols.indexOf(step.symbol),
    );
    reached = { ...puzzle, cells };
  }
  return { taken, reached };
}

const WHY_STUCK: Readonly<Record<Answer['solutions'], string>> = {
  none: 'No solution.',
  one: 'Nothing more is forced by these techniques, though there is one solution.',
  many: 'Nothing more is forced: there are many solutions.',
};

export async function steps({ puzzle, format }: PuzzleToSolve): Promise<Result> {
  const answer = await findAnswer(puzzle);
  const { solutions } = answer;
  const { taken, reached } = followSteps(puzzle);
  const status = statusOf(answer);
  const isSolved = isFull(reached);
  const word = isSolved ? spellWord(reached) : undefined;
  if (format === 'json')
    return { status, output: toJson({ solutions, steps: taken, reached: formatPuzzle(reached), word }) };
  const parts = [
    taken.map(writeStep).join('\n'),
    isSolved ? 'Solved.' : WHY_STUCK[solutions],
    writeRows(reached),
    writeFields({ Word: word }),
  ];
  return { status, output: parts.filter(Boolean).join('\n\n') };
}
