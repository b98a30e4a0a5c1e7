// The state of a link's page: which puzzle is on show, and which are solved. Every change comes through here.
import type { MusicGrid } from 'music-grid';
import { formatPuzzle, parsePuzzle, type Puzzle } from 'music-grid/engine';
import { fingerprint } from '../formats/link/fingerprint.js';
import type { PuzzleSet, SharedPuzzle } from '../formats/link/puzzle-set.js';
import { hiddenWord } from 'music-grid/engine/board/summary';
import { loadProgress, NO_PROGRESS, saveProgress, type Progress } from '../formats/link-progress.js';

/** What is on the screen for the moment, and is not saved. */
export interface ScreenState {
  /** The board on show, as played. */
  readonly board?: Puzzle;
  readonly withPosition?: boolean;
  /** The element's error, if it refuses the puzzle on show. */
  readonly damage?: string;
}

/** What the view draws. */
export type LinkState = Readonly<
  Pick<LinkPlayer, 'set' | 'progress' | 'screen' | 'current' | 'saveName' | 'nextUnsolved'>
>;
/** What the view may ask for. */
export type LinkActions = Pick<LinkPlayer, 'changeScreen' | 'goTo' | 'recordBoard' | 'startAgain'>;

export class LinkPlayer {
  readonly set: PuzzleSet;
  progress: Progress;
  screen: ScreenState = {};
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

  /** The name under which the element saves its games: its `persist` attribute. */
  get saveName(): string {
    const { round } = this.progress;
    return round ? `${this.#name}-${round}` : this.#name;
  }

  /** The first unsolved puzzle after the one on show, going round to the start. */
  get nextUnsolved(): number | undefined {
    const { current, found } = this.progress;
    const unsolved = [...this.set.puzzles.keys()].filter((index) => !(index in found) && index !== current);
    return unsolved.find((index) => index > current) ?? unsolved[0];
  }

  changeScreen(changes: ScreenState): void {
    this.screen = { ...this.screen, ...changes };
    this.#draw();
  }

  /** Reads what another tab has solved, but stays on this tab's puzzle. */
  reloadProgress(): void {
    const stored = loadProgress(this.#name, this.set.puzzles.length);
    if (stored) this.progress = { ...stored, current: this.progress.current };
    this.#draw();
  }

  goTo(current: number): void {
    if (current === this.progress.current) return;
    this.screen = {};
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
    this.recordBoard(grid);
  }

  /** Called whenever the board changes, whether by a move, from a save or from another tab. */
  recordBoard(grid: MusicGrid): void {
    if (!grid.isConnected) return;
    const { puzzle } = this.current;
    const { current, found } = this.progress;
    const board = parsePuzzle(grid.value, { symbols: puzzle.symbols.join('') });
    if (grid.solved) this.#save({ found: { ...found, [current]: hiddenWord(puzzle, board) ?? '' } });
    this.changeScreen({ board });
  }

  startAgain(): void {
    this.screen = {};
    this.#save({ ...NO_PROGRESS, round: this.progress.round + 1 });
  }

  #save(changes: Partial<Progress>): void {
    this.progress = { ...this.progress, ...changes };
    saveProgress(this.#name, this.progress);
    this.#draw();
  }
}
