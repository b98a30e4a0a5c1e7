export interface Entry {
  /** As it was typed. */
  readonly word: string;
  readonly clue: string;
  /** Its line in the text, counted from 1. */
  readonly line: number;
  /** Its day, as in 2027-01-04. */
  readonly date?: string;
  /** What else its line holds, such as a third column. */
  readonly unused: readonly string[];
  /** Why it cannot be used as it stands. */
  readonly problem?: string;
}

/** An entry whose word may still have brackets or a slash, and whose date is as it was written. */
export type RawEntry = Omit<Entry, 'problem'>;
