// The maker's state, and the one road by which it changes.
import { readLink } from 'music-grid/authoring/links/link';
import { addGivens, withEdit } from './by-hand.js';
import { handKey, loadDraft, saveDraft, type Draft, type HandBoard } from './draft.js';
import type { Outcome } from './made.js';
import { fulfil } from './order.js';
import { planOf, selectedItem, type Item, type Plan } from './plan.js';

const OUTCOMES_KEPT = 400;

/** What is on the screen for the moment, and not worth saving. */
export interface Passing {
  /** The editor's selected cell. */
  readonly cursor: number;
  /** Said in place of the verdict, until the next change. */
  readonly notice?: string;
  readonly linkProblem?: string;
  /** The preview's board as played, and the givens that it was played on. */
  readonly played?: { readonly givens: string; readonly value: string };
  readonly cannotSave?: boolean;
}

export class Maker {
  draft: Draft = loadDraft();
  passing: Passing = { cursor: 0 };
  plan: Plan = planOf(this.draft, () => undefined);
  readonly #draw: (maker: Maker) => void;
  /** By order, as JSON; the oldest first. */
  readonly #outcomes = new Map<string, Outcome>();
  #work = new AbortController();

  constructor(draw: (maker: Maker) => void) {
    this.#draw = draw;
  }

  get selected(): Item | undefined {
    return selectedItem(this.plan, this.draft);
  }

  /** The selected word's board, if that is set by hand. */
  get handBoard(): HandBoard | undefined {
    const { order, outcome } = this.selected ?? {};
    const hand = order && 'hand' in order ? order.hand : undefined;
    return hand === 'new' ? outcome?.hand?.board : hand;
  }

  change(changes: Partial<Draft>): void {
    const draft = { ...this.draft, ...changes };
    this.passing = { ...this.passing, cannotSave: !saveDraft(draft) };
    this.#adopt(draft);
  }

  /** Takes up what another tab has saved, so that neither writes over the other's work. */
  reload(): void {
    this.#adopt(loadDraft());
  }

  show(changes: Partial<Passing>): void {
    this.passing = { ...this.passing, ...changes };
    this.#draw(this);
  }

  openLink(link: string): void {
    const set = readLink(link);
    if (typeof set === 'string') return this.show({ linkProblem: set });
    const { allowsHelp, smallLetters } = set;
    this.change({ openedLink: link, selected: 0, allowsHelp, smallLetters });
  }

  setHandBoard(board: HandBoard): void {
    const key = handKey(this.draft, (this.selected as Item).word);
    this.change({ handBoards: { ...this.draft.handBoards, [key]: board } });
  }

  editHandBoard(board: HandBoard, cells: readonly number[]): void {
    this.setHandBoard(withEdit(board, cells, this.selected?.outcome?.hand?.finding));
  }

  completeHandBoard(board: HandBoard): Promise<void> {
    this.show({ notice: 'Adding givens…' });
    return this.#untilNextChange(async (signal) => {
      const cells = await addGivens(board, this.draft.difficulty, signal);
      signal.throwIfAborted();
      if (typeof cells === 'string') this.show({ notice: cells });
      else this.editHandBoard(board, cells);
    });
  }

  #adopt(draft: Draft): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.draft = draft;
    this.passing = { ...this.passing, notice: undefined, linkProblem: undefined };
    this.#replan();
    void this.#untilNextChange((signal) => this.#makeWhatIsMissing(signal));
  }

  #replan(): void {
    this.plan = planOf(this.draft, (order) => this.#outcomes.get(JSON.stringify(order)));
    this.#draw(this);
  }

  async #makeWhatIsMissing(signal: AbortSignal): Promise<void> {
    for (;;) {
      const order = [this.selected, ...this.plan.entries].find((item) => item && !item.outcome)?.order;
      if (!order) return;
      this.#outcomes.set(JSON.stringify(order), await fulfil(order, signal));
      if (this.#outcomes.size > OUTCOMES_KEPT) this.#outcomes.delete([...this.#outcomes.keys()][0]);
      signal.throwIfAborted();
      this.#replan();
    }
  }

  async #untilNextChange(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = this.#work;
    try {
      await task(signal);
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
  }
}
