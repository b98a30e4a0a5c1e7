import { ERROR_TEXTS, fillIn, type TextValues } from '../engine/errors.js';
import { PROBLEM_TEXTS } from '../game/problem.js';

/** Every text that the element shows or speaks. `{Place}` and `{Line}` start with a capital. */
export const DEFAULT_MESSAGES = {
  // Pieces of other messages
  place: 'row {row}, column {column}',
  and: '{first} and {last}',
  or: '{first} or {last}',
  row: 'row',
  column: 'column',
  diagonal: 'diagonal',
  'row-name': 'row {row}',
  'column-name': 'column {column}',
  'diagonal-name': 'the diagonal from {first} to {last}',
  'in-columns': 'columns {numbers}',
  'in-rows': 'rows {numbers}',

  // The board
  'board-name': 'Puzzle of {symbols}, {size} by {size}',
  rule: 'Fill the grid with {symbols}. No letter twice in a row, column or diagonal.',
  'cell-given': '{Place}: {symbol}, given',
  'cell-filled': '{Place}: {symbol}',
  'cell-empty': '{Place}: empty',
  'cell-notes': '{Place}: empty, notes {symbols}',
  'cell-count': '{Place}: empty, choices: {count}',
  'cell-candidates': '{Place}: empty, can be {symbols}',
  'cell-dead-end': '{Place}: empty, 0 letters fit',

  // The pad and the controls
  pad: 'Letters',
  'key-used-up': '{symbol}, used up',
  'key-ruled-out': '{symbol}, does not fit',
  erase: 'Erase',
  hints: 'Hints:',
  'hints-none': 'Off',
  'hints-count': 'Count',
  'hints-letters': 'Letters',
  step: 'Step',
  notes: 'Notes',
  undo: 'Undo',
  redo: 'Redo',
  reset: 'Reset',
  sound: 'Sound',
  new: 'New',
  reveal: 'Reveal',

  // The status line
  working: 'Working…',
  solved: 'Congratulations!',
  revealed: 'This is a solution.',
  'no-answer': 'No solution was found.',
  dealt: 'This is a new puzzle.',
  'was-reset': 'The grid is reset. You can undo this.',
  undone: 'Undone.',
  redone: 'Redone.',

  'notes-on': 'Notes are on.',
  'notes-off': 'Notes are off.',
  'note-on-letter': 'Erase the cell first.',
  'pick-cell': 'Pick a cell first.',
  given: '{Place} is a given, and cannot be changed.',
  'not-a-symbol': '"{symbol}" is not one of {symbols}.',
  conflict: '{symbol} is already {where}.',
  'conflict-where': 'in this {line} ({place})',
  required: 'Solve the puzzle first.',

  // Steps
  'nothing-forced': 'Nothing is forced here. Try a letter: you can undo it.',
  'look-at-cell': 'Look at {place}. Which letter can go there?',
  'look-at-line': 'Look at {line}. Where can {symbol} go?',
  'look-further': 'Look at {place} and the marked cells. Which letter can go there?',
  'again-for-why': 'Press Step to see why.',
  'again-to-place': 'Press Step to place it.',
  'again-to-erase': 'Press Step to erase it.',
  fault: 'Your letters can no longer lead to a solution. The first at fault is {symbol} at {place}.',
  'fault-why': 'With {symbol} at {place}, the rest of the grid has no solution.',
  'last-symbol': 'Only {symbol} fits {place}: every other letter is already in its row, column or diagonals.',
  'last-symbol-left': 'That leaves only {symbol} for {place}.',
  'last-place': '{Line} has only one place left for {symbol}: {place}.',
  subset: 'In {line}, the cells in {among} must take {symbols} between them, so {others} cannot be {symbol}.',
  pointing:
    'In {line}, {symbol} can only go in {among}. Each of those cells shares a line with {others}, which therefore cannot be {symbol}.',
  'what-if': 'Suppose {place} were {symbol}.',
  'then-symbol': 'Then {place} would have to be {symbol}.',
  'then-place': 'Then {symbol} in {line} would have to go at {place}.',
  'no-symbol': 'But then nothing would fit {place}.',
  'no-place': 'But then {line} would have no place for {symbol}.',
  'so-not': 'So {place} cannot be {symbol}.',

  ...ERROR_TEXTS,
  ...PROBLEM_TEXTS,
};

export type MessageKey = keyof typeof DEFAULT_MESSAGES;
/** A template, or a function of the same values for languages that need plurals or cases. */
export type Message = string | ((values: TextValues) => string);
export type Messages = Readonly<Record<MessageKey, Message>>;
export type Say = (key: MessageKey, values?: TextValues) => string;

export function speaker(messages: Partial<Messages>): Say {
  return (key, values = {}) => {
    const message = messages[key] ?? DEFAULT_MESSAGES[key];
    if (typeof message === 'function') return message(values);
    return fillIn(`${message}`, values);
  };
}

export function sayList(say: Say, items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  const last = items.at(-1) ?? '';
  return items.length > 1 ? say(joiner, { first: items.slice(0, -1).join(', '), last }) : `${last}`;
}
