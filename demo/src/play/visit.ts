// The state of a link's page, and the one road by which it changes.
import type { MusicGrid } from 'music-grid';
import { formatPuzzle, parsePuzzle, type Puzzle } from 'music-grid/engine';
import { fingerprint } from 'music-grid/authoring/links/checksum';
import type { PuzzleSet, SharedPuzzle } from 'music-grid/authoring/links/puzzle-set';
import { hiddenWord } from 'music-grid/authoring/boards';
import { loadProgress, NO_PROGRESS, saveProgress, type Progress } from './progress.js';

/** What is on the screen for the moment, and not worth saving. */
export interface Passing {
  /** The board on show, as played. */
  readonly board?: Puzzle;
  readonly withPosition?: boolean;
  /** The element's objection to the puzzle on show. */
  readonly damage?: string;
}

export class Visit {
  readonly set: PuzzleSet;
  progress: Progress;
  passing: Passing = {};
  readonly #name: string;
  readonly #draw: () => void;

  constructor(set: PuzzleSet, draw: () => void) {
    this.set = set;
    this.#name = fingerprint(set.puzzles);
    this.#draw = draw;
    this.progress = loadProgress(this.#name, set.puzzles.length) ?? NO_PROGRESS;
  }

  get current(): SharedPuzzle {
    return this.set.puzzles[this.progress.current];
  }

  /** The element's `persist`. */
  get saveName(): string {
    const { round } = this.progress;
    return round ? `${this.#name}-${round}` : this.#name;
  }

  /** The first unsolved puzzle after the one on show, going round to the start. */
  get next(): number | undefined {
    const { current, found } = this.progress;
    const unsolved = [...this.set.puzzles.keys()].filter((index) => !(index in found) && index !== current);
    return unsolved.find((index) => index > current) ?? unsolved[0];
  }

  show(changes: Passing): void {
    this.passing = { ...this.passing, ...changes };
    this.#draw();
  }

  /** Takes up what another tab has found, but stays on this tab's puzzle. */
  reload(): void {
    const stored = loadProgress(this.#name, this.set.puzzles.length);
    if (stored) this.progress = { ...stored, current: this.progress.current };
    this.#draw();
  }

  goTo(current: number): void {
    if (current === this.progress.current) return;
    this.passing = {};
    this.#save({ current });
  }

  /** The sender's letters are put in once. From then on the board is the player's, even after a reset. */
  async startGame(grid: MusicGrid): Promise<void> {
    await grid.updateComplete;
    if (!grid.isConnected || !grid.puzzle) return;
    const { position } = this.current;
    const { current, positioned } = this.progress;
    if (position && !positioned.includes(current)) {
      if (grid.value === grid.puzzle.givens) grid.value = formatPuzzle(position);
      this.#save({ positioned: [...positioned, current] });
      await grid.updateComplete;
    }
    this.noteBoard(grid);
  }

  /** However the board came to be as it is: by a move, from a save or from another tab. */
  noteBoard(grid: MusicGrid): void {
    if (!grid.isConnected) return;
    const { puzzle } = this.current;
    const { current, found } = this.progress;
    const board = parsePuzzle(grid.value, { symbols: puzzle.symbols.join('') });
    if (grid.solved) this.#save({ found: { ...found, [current]: hiddenWord(puzzle, board) ?? '' } });
    this.show({ board });
  }

  startAgain(): void {
    this.passing = {};
    this.#save({ ...NO_PROGRESS, round: this.progress.round + 1 });
  }

  #save(changes: Partial<Progress>): void {
    this.progress = { ...this.progress, ...changes };
    saveProgress(this.#name, this.progress);
    this.#draw();
  }
}
