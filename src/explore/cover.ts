import type { Random } from '../engine/random.js';
import type { Task, Work } from '../engine/work.js';

/**
 * Exact cover with slack: choose options that share no item, so that of each group of items at most
 * `spare[group]` are left uncovered.
 */
export interface CoverProblem {
  /** The items of each option. */
  readonly options: readonly (readonly number[])[];
  readonly groupOf: Int32Array;
  readonly spare: Int32Array;
  /** Items of an earlier stage are settled first. By default all are in stage 0. */
  readonly stageOf?: Uint8Array;
}

/** Added to the count of a covered item, so that it neither runs out nor is branched on. */
const COVERED = 1 << 24;
/** Larger than any score within a stage, so that an item of an earlier stage always goes first. */
const STAGE_GAP = 1e6;
/** This many visits to an item count as one node of work, since they take about as long as one. */
const VISITS_IN_A_NODE = 400;

/** Lists stored end to end, for speed: list `i` runs from `starts[i]` up to `starts[i + 1]`. */
interface Lists {
  readonly values: Int32Array;
  readonly starts: Int32Array;
}

function emptyLists(lengths: ArrayLike<number>): Lists {
  const starts = new Int32Array(lengths.length + 1);
  for (let i = 0; i < lengths.length; i++) starts[i + 1] = starts[i] + lengths[i];
  return { values: new Int32Array(starts[lengths.length]), starts };
}

/** The options still open, kept up to date as options are chosen and taken back. */
class CoverState {
  visits: number;
  readonly #groupOf: Int32Array;
  readonly #stageOf: Uint8Array;
  readonly #spare: Int32Array;
  readonly #itemsOf: Lists;
  readonly #optionsOf: Lists;
  readonly #itemsInUse: number[] = [];
  readonly #optionsLeft: Int32Array;
  readonly #deadEndsAt: Int32Array;
  readonly #isRemoved: Uint8Array;
  readonly #removed: Int32Array;
  #removedCount = 0;
  #isDeadEnd: boolean;

  constructor({ options, groupOf, spare, stageOf }: CoverProblem) {
    this.#groupOf = groupOf;
    this.#stageOf = stageOf ?? new Uint8Array(groupOf.length);
    this.#spare = spare.slice();
    this.#deadEndsAt = new Int32Array(groupOf.length);
    this.#isRemoved = new Uint8Array(options.length);
    this.#removed = new Int32Array(options.length);
    const counts = new Int32Array(groupOf.length);
    this.#optionsLeft = counts;
    for (const items of options) for (const item of items) counts[item]++;
    counts.forEach((count, item) => {
      if (count) this.#itemsInUse.push(item);
      else this.#spare[groupOf[item]]--;
    });
    this.#isDeadEnd = this.#spare.some((left) => left < 0);

    this.#itemsOf = emptyLists(options.map((items) => items.length));
    this.#optionsOf = emptyLists(counts);
    const nextSlot = this.#optionsOf.starts.slice();
    let slot = 0;
    options.forEach((items, option) => {
      for (const item of items) {
        this.#itemsOf.values[slot++] = item;
        this.#optionsOf.values[nextSlot[item]++] = option;
      }
    });
    this.visits = 16 * (slot + groupOf.length);
  }

  /**
   * The options to try next: those of a required item that has few options left, and has caused many dead ends.
   * Returns an empty list at a dead end, and `undefined` once every required item is covered.
   */
  branches(): number[] | undefined {
    if (this.#isDeadEnd) return [];
    const inUse = this.#itemsInUse;
    let best = -1;
    let bestScore = Infinity;
    for (let i = 0; i < inUse.length && bestScore; i++) {
      const item = inUse[i];
      const left = this.#optionsLeft[item];
      if (left >= COVERED || !left || this.#spare[this.#groupOf[item]]) continue;
      const score =
        left === 1 ? 0 : this.#stageOf[item] * STAGE_GAP + (left - 1.5) / (this.#deadEndsAt[item] + 1);
      if (score >= bestScore) continue;
      bestScore = score;
      best = item;
    }
    this.visits += inUse.length;
    if (best < 0) return undefined;
    const { values, starts } = this.#optionsOf;
    const branches = [];
    for (let i = starts[best]; i < starts[best + 1]; i++) {
      if (!this.#isRemoved[values[i]]) branches.push(values[i]);
    }
    return branches;
  }

  /** Returns the mark that `takeBack` needs. */
  choose(option: number): number {
    const { values: items, starts } = this.#itemsOf;
    const { values: options, starts: optionStarts } = this.#optionsOf;
    const optionsLeft = this.#optionsLeft;
    const isRemoved = this.#isRemoved;
    const mark = this.#removedCount;
    for (let i = starts[option]; i < starts[option + 1]; i++) optionsLeft[items[i]] += COVERED;
    for (let i = starts[option]; i < starts[option + 1] && !this.#isDeadEnd; i++) {
      for (let j = optionStarts[items[i]], end = optionStarts[items[i] + 1]; j < end; j++) {
        const conflicting = options[j];
        if (isRemoved[conflicting]) continue;
        isRemoved[conflicting] = 1;
        this.#removed[this.#removedCount++] = conflicting;
        for (let k = starts[conflicting], last = starts[conflicting + 1]; k < last; k++) {
          if (--optionsLeft[items[k]] || this.#spare[this.#groupOf[items[k]]]--) continue;
          this.#isDeadEnd = true;
          this.#deadEndsAt[items[k]]++;
        }
      }
    }
    this.visits += 16 * (this.#removedCount - mark);
    return mark;
  }

  takeBack(option: number, mark: number): void {
    const { values: items, starts } = this.#itemsOf;
    const optionsLeft = this.#optionsLeft;
    while (this.#removedCount > mark) {
      const conflicting = this.#removed[--this.#removedCount];
      this.#isRemoved[conflicting] = 0;
      for (let k = starts[conflicting], last = starts[conflicting + 1]; k < last; k++) {
        if (!optionsLeft[items[k]]++) this.#spare[this.#groupOf[items[k]]]++;
      }
    }
    for (let i = starts[option]; i < starts[option + 1]; i++) optionsLeft[items[i]] -= COVERED;
    this.#isDeadEnd = false;
  }
}

/** The options of one cover, tried in random order; `undefined` if `maxChoices` choices find none. */
export function* findCover(
  problem: CoverProblem,
  maxChoices: number,
  random: Random,
  work: Work,
): Task<number[] | undefined> {
  const state = new CoverState(problem);
  const chosen: number[] = [];
  const marks: number[] = [];
  const untried: number[][] = [];
  for (let choices = 0; choices < maxChoices; choices++) {
    let branches = state.branches();
    if (work.spend(Math.floor(state.visits / VISITS_IN_A_NODE))) yield;
    state.visits %= VISITS_IN_A_NODE;
    if (!branches) return chosen;
    while (!branches.length) {
      if (!chosen.length) return undefined;
      state.takeBack(chosen.pop() as number, marks.pop() as number);
      branches = untried.pop() as number[];
    }
    const pick = random(branches.length);
    const option = branches[pick];
    branches[pick] = branches[branches.length - 1];
    branches.pop();
    untried.push(branches);
    chosen.push(option);
    marks.push(state.choose(option));
  }
  return undefined;
}
