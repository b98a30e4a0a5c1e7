// Where a list can be read in more than one way, the reader asks. A page shows the questions and passes the answers back.

export interface Choice {
  readonly value: string;
  readonly label: string;
}

export interface Question {
  readonly id: string;
  readonly text: string;
  readonly choices: readonly Choice[];
  /** The reading in force: the author's answer, or else the reader's guess. Missing if there is neither. */
  readonly chosen?: string;
}

/** For each question's `id`, the `value` of a choice. */
export type Answers = Readonly<Record<string, string>>;

const MAX_QUOTE_LENGTH = 50;

/** Text of the list as a question quotes it. */
export function quote(text: string): string {
  const characters = [...text.replaceAll('\t', ' ')];
  return `“${characters.slice(0, MAX_QUOTE_LENGTH).join('')}${characters.length > MAX_QUOTE_LENGTH ? '…' : ''}”`;
}

/** Collects the questions that come up while one list is read. */
export class Questions {
  readonly #asked = new Map<string, Question>();
  readonly #answers: Answers;

  constructor(answers: Answers) {
    this.#answers = answers;
  }

  get asked(): Question[] {
    return [...this.#asked.values()];
  }

  answerTo(id: string): string | undefined {
    return this.#answers[id];
  }

  /** A question that the author may answer, but is not asked. */
  offer(id: string, text: string, labels: Record<string, string>, guess?: string): Question {
    const choices = Object.entries(labels).map(([value, label]) => ({ value, label }));
    const answer = choices.find(({ value }) => value === this.#answers[id]);
    return { id, text, choices, chosen: answer?.value ?? guess };
  }

  /**
   * Gives the author's answer, or else the guess. `labels` has the label of each choice under its value.
   * A question that comes up again keeps its first wording and its first guess.
   */
  ask(id: string, text: string, labels: Record<string, string>, guess?: string): string | undefined {
    if (!this.#asked.has(id)) this.#asked.set(id, this.offer(id, text, labels, guess));
    return this.#asked.get(id)?.chosen;
  }
}
