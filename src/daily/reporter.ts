import { writeDay, type Day } from '../game/days.js';
import { raise } from './events.js';
import { describeProblem, type DailyProblem } from './problems.js';
import { ENGLISH, type Say } from './wording.js';

/** Raises the events that follow from an update. It remembers what the page has been told, to tell it once. */
export class Reporter {
  readonly #host: EventTarget;
  #day?: Day;
  #problemKeys = new Set<string>();

  constructor(host: EventTarget) {
    this.#host = host;
  }

  reportProblems(problems: readonly DailyProblem[], say: Say): void {
    const known = this.#problemKeys;
    this.#problemKeys = new Set();
    for (const problem of problems) {
      // A problem is known by its English text, so that a change of language does not make it new.
      const { attribute, message } = describeProblem(problem, ENGLISH.say);
      const key = `${attribute}: ${message}`;
      this.#problemKeys.add(key);
      if (!known.has(key)) raise(this.#host, 'config-error', describeProblem(problem, say));
    }
  }

  /** Raises `day-change` if the day differs from the last one reported. The first day that is shown raises nothing. */
  reportDay(day: Day, number: number | null): void {
    const before = this.#day ?? day;
    this.#day = day;
    if (day !== before) raise(this.#host, 'day-change', { date: writeDay(day), number });
  }
}
