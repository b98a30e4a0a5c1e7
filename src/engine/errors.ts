/** What can be wrong with the engine's input, in English. `{name}` stands for a value. */
export const ERROR_TEXTS = {
  'not-text': 'Expected text, but got {found}.',
  'too-long': 'The text has {count} characters, and the limit is {limit}.',
  'repeated-symbol': 'The symbols repeat {symbol}. Use 5 to 13 different characters, as in MUSIC.',
  'symbol-count': 'There are {count} symbols. Use 5 to 13 different characters, as in MUSIC.',
  'reserved-symbol': 'Character {place} of the symbols, "{found}", cannot be a symbol. Leave it out.',
  'unknown-symbol': 'Row {row}, column {column} holds "{found}", which is not one of {symbols}.',
  'row-length': 'Row {row} has {count} cells, but needs {size}. Write a dot for each empty cell.',
  'not-square': 'The grid has {rows} rows of {count} cells, but must be square.',
  'cell-count': 'The grid has {count} cells, which make no square board. Part its rows with a slash.',
  clash:
    '{symbol} is twice in one {line}: at row {row}, column {column} and at row {otherRow}, column {otherColumn}.',
  'bad-size': 'The size must be a whole number from 4 to 13, not {found}.',
  'size-mismatch': 'The grid is {found}×{found}, but the size is {size}.',
  'bad-difficulty': 'The difficulty must be easy, medium, hard or expert, not "{found}".',
  'bad-limit': 'A limit must be a whole number above 0, not {found}.',
  'not-a-puzzle': 'Expected a puzzle from parsePuzzle or generate.',
  unfillable: '{count} symbols cannot fill a board of size {size}. Use size {best}, or more symbols.',
  'too-many-spares': '{count} symbols are too many for a puzzle of size {size}. Use size {best}.',
  'no-such-grade': 'No puzzle of 5 symbols is expert. Use hard, or 6 symbols or more.',
  'work-limit': 'The search stopped at its limit of {limit} nodes. Raise workLimit, or add givens.',
  'no-puzzle-found':
    'No {difficulty} puzzle of size {size} was found within the work limit. With {count} symbols, size {best} works at the default limit.',
};

export type ErrorKey = keyof typeof ERROR_TEXTS;
export type ErrorCode = Exclude<ErrorKey, 'no-puzzle-found'>;
export type TextValues = Readonly<Record<string, string | number>>;

/** One pass, so a value that looks like a placeholder stays as it is. */
export function fillIn(template: string, values: TextValues): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

/** Bad input, cut short enough to quote in a message. */
export function excerpt(input: unknown): string {
  return String(input).replace(/^(.{24}).+/su, '$1…');
}

export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';
  readonly code: ErrorCode;
  /** Names the message's template; with `values`, enough to say it in another language. */
  readonly key: ErrorKey;
  readonly values: TextValues;

  constructor(key: ErrorKey, values: TextValues = {}) {
    super(fillIn(ERROR_TEXTS[key], values));
    this.code = key === 'no-puzzle-found' ? 'work-limit' : key;
    this.key = key;
    this.values = values;
  }
}

export function isWorkLimit(error: unknown): boolean {
  return error instanceof PuzzleError && error.code === 'work-limit';
}
