import { readDay } from '../../src/daily/days.js';

export const day = readDay;

export function result(outcome, more = {}) {
  const counts = { seconds: 100, hintLevel: 'none', stepsShown: 0, mistakes: 0 };
  return { outcome, difficulty: 'easy', ...counts, word: 'PIANO', clue: '', ...more };
}

/** Results from Monday 2026-12-07, a letter a day: on Time, Late, Revealed, Begun, or a dot for none. */
export function history(letters) {
  const outcomes = { T: 'on-time', L: 'late', R: 'revealed', B: 'begun' };
  const days = [...letters].map((letter, index) => [day('2026-12-07') + index, outcomes[letter]]);
  return new Map(days.filter(([, outcome]) => outcome).map(([each, outcome]) => [each, result(outcome)]));
}
