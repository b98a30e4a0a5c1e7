/** What can be wrong with a puzzle, in English. `{name}` stands for a value. */
export const ERROR_TEXTS = {
  'too-long': 'The text has {count} characters, but the limit is {limit}.',
  'repeated-symbol': 'The symbols repeat {symbol}. Use 5 to 13 different characters, or set word instead.',
  'symbol-count': 'There are {count} symbols. Use 5 to 13 different characters, or set word instead.',
  'reserved-symbol': 'Character {place}, "{found}", cannot be a symbol.',
  'unknown-symbol': '"{found}" at row {row}, column {column} is not one of {symbols}.',
  'row-length': 'Row {row} has {count} cells, but needs {size}. Use a dot for an empty cell.',
  'not-square': 'The grid has {rows} rows of {count} cells, but must be square.',
  'run-length': 'The grid has {count} cells, but must be square.',
  clash:
    '{symbol} is twice in one {line}: at row {row}, column {column} and at row {otherRow}, column {otherColumn}.',
  'bad-size': 'The size must be 4 to 13, not "{found}".',
  'size-mismatch': 'The grid has {found} rows, but the size is {size}.',
  'bad-difficulty':
    'The difficulty must be easy, medium, hard or expert (or, for a word, starter), not "{found}".',
  'bad-level': 'The level must be 1 to 7 (and is for a word only), not "{found}".',
  unfillable: '{count} symbols cannot fill a grid of size {size}. Use size {best}, or more symbols.',
  'too-many-spares': '{count} symbols are too many for a grid of size {size}. Use size {best}.',
  'no-such-grade': 'No puzzle of 5 symbols is expert. Use hard at size 5, or more symbols.',
  'no-puzzle-found':
    'No {difficulty} puzzle of size {size} was found within the work limit. Use size {best}.',
  'long-cell': '"{found}" is two characters, but a symbol is one. Past 9, use letters.',
  'long-run':
    'The {line} from row {row}, column {column} has {length} cells for {count} symbols. Add a wall.',
  'bad-rings': 'The rings must be different open cells, as in r1c2 r4c4 / r2c6, not "{found}".',
  'word-length': 'The word has {count} letters. Use 24 at most.',
  'word-letters': 'The word must have 3 to 13 different letters, not {count}.',
  'word-repeats': 'The word has {symbol} {count} times. Use no letter more than 6 times.',
  'word-size': 'The word does not suit a grid of size {size}. Use size {best}.',
};

export type ErrorKey = keyof typeof ERROR_TEXTS;
/** Only programs meet these, so they have no text to translate. */
type ProgramCode = 'bad-argument' | 'work-limit';
export type ErrorCode = Exclude<ErrorKey, 'no-puzzle-found'> | ProgramCode;
export type OptionName =
  'symbols' | 'word' | 'locale' | 'size' | 'givens' | 'rings' | 'difficulty' | 'level' | 'seed';
export type TextValues = Readonly<Record<string, string | number>>;

/** Each template, split into its text and its placeholders' names. A board fills in two templates for every cell. */
const splitTemplates = new Map<string, string[]>();

function valueFor(name: string, values: TextValues): string {
  if (values[name] !== undefined) return String(values[name]);
  const value = values[name.toLowerCase()];
  if (value === undefined) return `{${name}}`;
  const [first = ''] = String(value);
  return first.toUpperCase() + String(value).slice(first.length);
}

/**
 * Puts the values in a template's placeholders; `{Name}` gives `{name}` with a capital. It makes one pass, so a value
 * that looks like a placeholder stays as it is.
 */
export function fillIn(template: string, values: TextValues): string {
  const pieces = splitTemplates.get(template) ?? template.split(/\{(\w+)\}/);
  splitTemplates.set(template, pieces);
  let text = pieces[0];
  for (let index = 1; index < pieces.length; index += 2)
    text += valueFor(pieces[index], values) + pieces[index + 1];
  return text;
}

/** Bad input, cut short enough to quote in a message. */
export function excerpt(input: unknown): string {
  // Not every object can be turned into text.
  const text = Object(input) === input ? Object.prototype.toString.call(input) : String(input);
  return text.replace(/^(.{24}).+/su, '$1…');
}

export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';
  readonly code: ErrorCode;
  /** The option at fault, where there is one. */
  option?: OptionName;

  constructor(key: ErrorKey, values?: TextValues);
  constructor(key: ProgramCode, values: TextValues, template: string);
  /** `key` and `values` are enough to say the message in another language. */
  constructor(
    readonly key: ErrorKey | ProgramCode,
    readonly values: TextValues = {},
    template: string = ERROR_TEXTS[key as ErrorKey],
  ) {
    super(fillIn(template, values));
    this.code = key === 'no-puzzle-found' ? 'work-limit' : key;
  }

  /** Names the option at fault, unless the code that threw has already named one. */
  in(option: OptionName): this {
    this.option ??= option;
    return this;
  }
}

export function badArgument(wanted: string, found: unknown): PuzzleError {
  const values = { wanted, found: excerpt(found) };
  return new PuzzleError('bad-argument', values, 'Expected {wanted}, but got {found}.');
}

export function isWorkLimit(error: unknown): boolean {
  return error instanceof PuzzleError && error.code === 'work-limit';
}
