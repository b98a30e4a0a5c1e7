// The maker's state. Every change comes through here: it is saved, the page is drawn, and missing puzzles are made.
import { readLink } from '../formats/link/link.js';
import type { StoreFailure } from 'music-grid/session/store';
import { completeHandBoard, withEdit, withUndo } from './by-hand.js';
import { boardKey, withPuzzles, type Draft, type HandBoard } from './draft.js';
import { makePuzzles } from './make-puzzles.js';
import type { Outcome } from './outcome.js';
import { contentsOf, dealtPuzzles, type Contents, type ListedWord } from './contents.js';
import { parseDraft, readStoredDraft, saveDraft } from '../formats/maker-draft.js';

/** How many outcomes are remembered besides those on show, so that going back to a setting takes no time. */
const SPARE_OUTCOMES = 400;

/** What is on the screen for the moment, and is not saved. */
export interface ScreenState {
  /** The selected cell of the board that is being set by hand. */
  readonly cursor: number;
  /** Shown in place of the verdict, until the next change. */
  readonly notice?: string;
  /** Why the link that the author pasted did not open. */
  readonly linkProblem?: string;
  /** The preview's board as played, and the givens that it was played on. */
  readonly played?: { readonly givens: string; readonly value: string };
  readonly saveFailure?: StoreFailure;
}

/** What the views draw. */
export interface MakerState {
  readonly draft: Draft;
  readonly contents: Contents;
  readonly screen: ScreenState;
  readonly selected?: ListedWord;
  /** The selected word's board, if that is set by hand. */
  readonly handBoard?: HandBoard;
}

/** What the views may ask for. */
export interface MakerActions {
  changeDraft(changes: Partial<Draft>): void;
  changeScreen(changes: Partial<ScreenState>): void;
  /** Answers a question about the list. */
  answer(questionId: string, value: string): void;
  /** Returns whether the link opened. */
  openLink(link: string): boolean;
  editHandBoard(board: HandBoard, cells: readonly number[]): void;
  undoHandEdit(board: HandBoard): void;
  addGivens(board: HandBoard): Promise<void>;
}

type Draw = (state: MakerState, actions: MakerActions) => void;

export class Maker implements MakerActions {
  #draft: Draft;
  /** Whether the draft's last change was another tab's. That tab stores the puzzles, and this one must not write. */
  #isFollowing = false;
  #screen: ScreenState = { cursor: 0 };
  #contents: Contents;
  readonly #draw: Draw;
  /** By their requests as JSON, the oldest first. */
  readonly #outcomes = new Map<string, Outcome>();
  /** Stops the searches for a draft when it changes. */
  #searches = new AbortController();

  constructor(draft: Draft, draw: Draw) {
    this.#draft = draft;
    this.#contents = contentsOf(draft, () => undefined);
    this.#draw = draw;
  }

  changeDraft(changes: Partial<Draft>): void {
    const draft = { ...this.#draft, ...changes };
    this.#isFollowing = false;
    this.#save(draft);
    this.#useDraft(draft);
  }

  changeScreen(changes: Partial<ScreenState>): void {
    this.#screen = { ...this.#screen, ...changes };
    this.#redraw();
  }

  answer(questionId: string, value: string): void {
    this.changeDraft({ answers: { ...this.#draft.answers, [questionId]: value } });
  }

  /** Follows what another tab has saved, so that neither writes over the other's work. */
  reloadDraft(): void {
    // Work that could not be saved is only here, and must not give way to an older draft.
    const stored = this.#screen.saveFailure ? undefined : parseDraft(readStoredDraft());
    if (!stored) return this.changeDraft({});
    this.#isFollowing = true;
    this.#useDraft(stored);
  }

  openLink(link: string): boolean {
    const set = readLink(link);
    if (typeof set === 'string') {
      this.changeScreen({ linkProblem: set });
      return false;
    }
    const { allowsHelp, smallLetters } = set;
    this.changeDraft({ openedLink: link, openedLinkSettings: { allowsHelp, smallLetters }, selected: 0 });
    return true;
  }

  editHandBoard(board: HandBoard, cells: readonly number[]): void {
    this.#setHandBoard(withEdit(board, cells, this.#selected?.outcome?.hand?.status));
  }

  undoHandEdit(board: HandBoard): void {
    this.#setHandBoard(withUndo(board));
  }

  addGivens(board: HandBoard): Promise<void> {
    this.changeScreen({ notice: 'Adding givens…' });
    return this.#runUntilNextChange(async (signal) => {
      const cells = await completeHandBoard(board, this.#draft.difficulty, signal);
      signal.throwIfAborted();
      if (typeof cells === 'string') this.changeScreen({ notice: cells });
      else this.editHandBoard(board, cells);
    });
  }

  get #selected(): ListedWord | undefined {
    const { words } = this.#contents;
    return words[this.#draft.selected] ?? words.at(-1);
  }

  get #handBoard(): HandBoard | undefined {
    const { request, outcome } = this.#selected ?? {};
    const hand = request && 'hand' in request ? request.hand : undefined;
    return hand === 'new' ? outcome?.hand?.board : hand;
  }

  #setHandBoard(board: HandBoard): void {
    const key = boardKey(this.#draft, (this.#selected as ListedWord).word);
    this.changeDraft({ handBoards: { ...this.#draft.handBoards, [key]: board } });
  }

  #save(draft: Draft): void {
    this.#draft = draft;
    this.#screen = { ...this.#screen, saveFailure: saveDraft(draft) };
  }

  #useDraft(draft: Draft): void {
    this.#searches.abort();
    this.#searches = new AbortController();
    this.#draft = draft;
    this.#screen = { ...this.#screen, notice: undefined, linkProblem: undefined };
    this.#updateContents();
    void this.#runUntilNextChange((signal) => this.#makeMissingPuzzles(signal));
  }

  #updateContents(): void {
    this.#contents = contentsOf(this.#draft, (request) => this.#outcomes.get(JSON.stringify(request)));
    const draft = withPuzzles(this.#draft, dealtPuzzles(this.#contents));
    if (draft !== this.#draft && !this.#isFollowing) this.#save(draft);
    this.#redraw();
  }

  #redraw(): void {
    const state = {
      draft: this.#draft,
      contents: this.#contents,
      screen: this.#screen,
      selected: this.#selected,
      handBoard: this.#handBoard,
    };
    this.#draw(state, this);
  }

  /** The selected word goes first, since the author is looking at it. */
  async #makeMissingPuzzles(signal: AbortSignal): Promise<void> {
    for (;;) {
      const { words } = this.#contents;
      const request = [this.#selected, ...words].find((word) => word && !word.outcome)?.request;
      if (!request) return;
      this.#outcomes.set(JSON.stringify(request), await makePuzzles(request, this.#draft.puzzles, signal));
      const [oldest] = this.#outcomes.keys();
      if (this.#outcomes.size > words.length + SPARE_OUTCOMES) this.#outcomes.delete(oldest);
      signal.throwIfAborted();
      this.#updateContents();
    }
  }

  async #runUntilNextChange(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = this.#searches;
    try {
      await task(signal);
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
  }
}
