// Runs the maker's logic without its page.
import { newDraft, withPuzzles } from '../../../demo/src/make/draft.js';
import { makePuzzles } from '../../../demo/src/make/make-puzzles.js';
import { dealtPuzzles, finishedSet, contentsOf } from '../../../demo/src/make/contents.js';

export const draftWith = (changes) => ({ ...newDraft(), seed: 'test', ...changes });

/** The draft's contents and set once every puzzle is made, and the draft as it is then stored. */
export async function finish(draft) {
  const outcomes = new Map();
  for (;;) {
    const contents = contentsOf(draft, (request) => outcomes.get(JSON.stringify(request)));
    const waiting = contents.words.find(({ outcome }) => !outcome);
    if (!waiting)
      return {
        ...contents,
        set: finishedSet(contents, draft),
        draft: withPuzzles(draft, dealtPuzzles(contents)),
      };
    outcomes.set(JSON.stringify(waiting.request), await makePuzzles(waiting.request, draft.puzzles));
  }
}

export const puzzlesOf = async (draft) => (await finish(draft)).set.puzzles.map(({ puzzle }) => puzzle);
