// Turns a maker's draft of version 1 or 2, which holds only seeds, into one that holds the boards that it showed.
import {
  PuzzleError,
  solveAsync,
  type Difficulty,
  type GenerateOptions,
  type Puzzle,
} from 'music-grid/engine';
import { rudeWordFinder, STEERING_WORDS } from 'music-grid/engine/generate/rude-words';
import * as v from 'valibot';
import { checkHandBoard } from '../../make/by-hand.js';
import { contentsOf } from '../../make/contents.js';
import { optionsOf, toStored, type Deal } from '../../make/deal-puzzles.js';
import { boardKey, dealKey, readList, type Draft, type StoredPuzzle } from '../../make/draft.js';
import { dealLike, type WordRequest } from '../../make/make-puzzles.js';
import { wordKey } from '../../make/words.js';
import { sameCells } from '../../shared/puzzle-facts.js';
import { MAX_PUZZLES } from '../link/puzzle-set.js';
import { dealAsVersion1, gradeInVersion1 } from './deal.js';

const LEVELS: Partial<Record<Difficulty, number>> = { easy: 1, medium: 3, hard: 5, expert: 7 };
const TRIES_FOR_EACH_COPY = 5;
const MAX_RUDE_SEEDS = 50;
/** The answers under which every line of a list gives words. */
const ALL_ARE_WORDS = { row: 'words', 'line-below': 'word', spaces: 'phrase' };

/** The fields that version 3 no longer has. */
const FORMER_FIELDS = v.object({
  version: v.fallback(v.number(), 1),
  startsWithTitle: v.fallback(v.nullable(v.boolean()), null),
  /** By `boardKey`, the words of a version 2 that still had their puzzles of version 1. */
  keptPuzzles: v.fallback(v.array(v.string()), []),
});

/** A word had a level, unless it was from version 1 or its board was too small for one. */
function formerOptions(deal: Deal, isFromVersion1: boolean): GenerateOptions {
  const options = optionsOf(deal);
  if (deal.kind === 'symbols' || isFromVersion1) return options;
  const withLevel = { ...options, level: LEVELS[deal.difficulty] };
  try {
    gradeInVersion1(withLevel);
    return withLevel;
  } catch {
    return options;
  }
}

/** Version 2 passed over each seed whose solution spelled a rude word. */
async function dealOne(
  options: GenerateOptions,
  seed: string,
  word: string,
  isFromVersion1: boolean,
): Promise<Puzzle> {
  for (let passedOver = 0; ; passedOver++) {
    const puzzle = await dealAsVersion1({
      ...options,
      seed: passedOver ? `${seed} again ${passedOver}` : seed,
    });
    if (isFromVersion1 || passedOver === MAX_RUDE_SEEDS) return puzzle;
    const solution = (await solveAsync(puzzle)) as Puzzle;
    if (!rudeWordFinder(solution, word, STEERING_WORDS)(solution.cells)) return puzzle;
  }
}

/** A word's generated puzzles under their key. A board that was set by hand took the place of the first. */
async function dealWord(request: WordRequest, isFromVersion1: boolean): Promise<Draft['puzzles']> {
  const { hand, word, seed, copies } = request;
  const own = typeof hand === 'object' ? (await checkHandBoard(hand)).puzzles[0] : undefined;
  const deal = own ? dealLike(request, own) : request;
  if (!deal) return {};
  const options = formerOptions(deal, isFromVersion1);
  const puzzles = own ? [own.puzzle] : [];
  const stored: StoredPuzzle[] = [];
  try {
    for (
      let tries = puzzles.length;
      puzzles.length < copies && tries < copies * TRIES_FOR_EACH_COPY;
      tries++
    ) {
      const puzzle = await dealOne(options, tries ? `${seed} ${tries}` : seed, word, isFromVersion1);
      if (puzzles.some((other) => sameCells(other, puzzle))) continue;
      puzzles.push(puzzle);
      stored.push(toStored(puzzle, gradeInVersion1(options)));
    }
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
  }
  return { [dealKey(deal, word)]: stored };
}

/** The answers about the first line, which had a field and a question of their own, become that line's role. */
function withRoles(draft: Draft, startsWithTitle: boolean | null): Draft {
  const { headings, ...answers }: Record<string, string> = draft.answers;
  const { rows, questions } = readList({ ...draft, answers });
  const first = rows.find(({ choices }) => choices.some(({ value }) => value === 'title'));
  const firstInDoubt = rows
    .slice(0, 5)
    .find((row) => questions.some(({ id }) => id === row.id) && row.chosen !== 'title');
  if (first && startsWithTitle) answers[first.id] = 'title';
  if (first?.chosen === 'title' && startsWithTitle === false) answers[first.id] = 'word';
  if (headings && firstInDoubt) answers[firstInDoubt.id] ??= headings === 'word' ? 'word' : 'nothing';
  return { ...draft, answers };
}

function fromVersion1(draft: Draft): Draft {
  // Version 1 gave "woman/women" one place. Where second forms would now take other words' places, they are left out.
  const hasRoom = readList(draft).entries.length * draft.copies <= MAX_PUZZLES;
  const answers = hasRoom ? draft.answers : { ...draft.answers, slash: 'first', endings: 'first' };
  // Its keys wrote ß as SS. Of two words with one key, it used the first.
  const words = readList(draft).entries.map(({ word }) => wordKey(word, 'en'));
  const renameWord = (key: string): string => words.find((word) => word.toUpperCase() === key) ?? key;
  const renameBoard = (key: string): string => key.replace(/(?<=^\S+ \S+ ).+/, renameWord);
  const renameKeys = <Value>(record: Record<string, Value>, rename: typeof renameWord): typeof record =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [rename(key), value]));
  return {
    ...draft,
    answers,
    deals: renameKeys(draft.deals, renameWord),
    byHand: draft.byHand.map(renameWord),
    handBoards: renameKeys(draft.handBoards, renameBoard),
    openedLinkSettings: { allowsHelp: draft.allowsHelp, smallLetters: draft.smallLetters },
  };
}

function requestsOf(draft: Draft): WordRequest[] {
  const { words } = contentsOf({ ...draft, openedLink: '' }, () => undefined);
  return words.flatMap(({ request, outcome }) => (request && 'word' in request && !outcome ? request : []));
}

/** `fields` are those that today's draft has too, and `stored` is the draft as it was stored. */
export async function fromSeeds(fields: Draft, stored: unknown): Promise<Draft> {
  const { version, startsWithTitle, keptPuzzles } = v.parse(FORMER_FIELDS, stored);
  const draft =
    version < 2 ? fromVersion1(withRoles(fields, startsWithTitle)) : withRoles(fields, startsWithTitle);
  const { entries, rows } = readList(draft);
  // Those words had lost their puzzles of version 1 once the list was replaced: most had gone, and most were new.
  const isKept = (word: string): boolean => keptPuzzles.includes(boardKey(draft, word));
  const wasReplaced =
    entries.filter(({ word }) => isKept(word)).length <= Math.min(keptPuzzles.length, entries.length) / 2;

  // Today's reader may take for a clue or a title what was a word. Its board is kept too, for when the author says so.
  const answers = { ...ALL_ARE_WORDS, ...Object.fromEntries(rows.map(({ id }) => [id, 'word'])) };
  const otherWords = requestsOf({ ...draft, answers }).filter(({ word }) => word.split(' ').length < 4);
  let puzzles: Draft['puzzles'] = {};
  const done = new Set<string>();
  for (const request of [...requestsOf(draft), ...otherWords]) {
    if (done.has(dealKey(request, request.word))) continue;
    done.add(dealKey(request, request.word));
    puzzles = {
      ...(await dealWord(request, version < 2 || (isKept(request.word) && !wasReplaced))),
      ...puzzles,
    };
  }
  return { ...draft, puzzles };
}
