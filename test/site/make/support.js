// Runs the maker's logic without its page.
import { newDraft } from '../../../demo/src/make/draft.js';
import { makePuzzles } from '../../../demo/src/make/make-puzzles.js';
import { finishedSet, planOf } from '../../../demo/src/make/plan.js';

export const draftWith = (changes) => ({ ...newDraft(), seed: 'test', ...changes });

/** The draft's plan and set, once every puzzle is made. */
export async function finish(draft) {
  const outcomes = new Map();
  for (;;) {
    const plan = planOf(draft, (request) => outcomes.get(JSON.stringify(request)));
    const waiting = plan.words.find(({ outcome }) => !outcome);
    if (!waiting) return { ...plan, set: finishedSet(plan, draft) };
    outcomes.set(JSON.stringify(waiting.request), await makePuzzles(waiting.request));
  }
}

export const puzzlesOf = async (draft) => (await finish(draft)).set.puzzles.map(({ puzzle }) => puzzle);
