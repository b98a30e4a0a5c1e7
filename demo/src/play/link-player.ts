// The state of a link's page: which puzzle is on show, and which are solved. Every change comes through here.
import type { MusicGrid } from 'music-grid';
import { formatPuzzle, parsePuzzle, type Puzzle } from 'music-grid/engine';
import { spellWord } from 'music-grid/engine/board/marks';
import {
  loadProgress,
  noProgress,
  openProgress,
  saveProgress,
  type Progress,
} from '../formats/link-progress.js';
import type { PuzzleSet, SharedPuzzle } from '../formats/link/puzzle-set.js';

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
  Pick<LinkPlayer, 'set' | 'progress' | 'screen' | 'index' | 'current' | 'nextUnsolved'>
>;
/** What the view may ask for. */
export type LinkActions = Pick<LinkPlayer, 'changeScreen' | 'goTo' | 'recordBoard' | 'startAgain'>;

export class LinkPlayer {
  readonly set: PuzzleSet;
  /** For each puzzle of the set. */
  progress: readonly Progress[];
  /** Of the puzzle on show. */
  index: number;
  screen: ScreenState = {};
  readonly #draw: () => void;

  constructor(set: PuzzleSet, draw: () => void) {
    this.set = set;
    this.#draw = draw;
    this.progress = openProgress(set.puzzles);
    const times = this.progress.map(({ shownAt }) => shownAt);
    this.index = times.indexOf(Math.max(...times));
  }

  get current(): SharedPuzzle {
    return this.set.puzzles[this.index];
  }

  /** The first unsolved puzzle after the one on show, going round to the start. */
  get nextUnsolved(): number | undefined {
    const unsolved = [...this.progress.keys()].filter(
      (index) => this.progress[index].word === undefined && index !== this.index,
    );
    return unsolved.find((index) => index > this.index) ?? unsolved[0];
  }

  changeScreen(changes: ScreenState): void {
    this.screen = { ...this.screen, ...changes };
    this.#draw();
  }

  /** Reads what another tab has solved, but stays on this tab's puzzle. */
  reloadProgress(): void {
    this.progress = this.set.puzzles.map((puzzle, index) => loadProgress(puzzle) ?? this.progress[index]);
    this.#draw();
  }

  goTo(index: number): void {
    if (index === this.index) return;
    this.index = index;
    this.screen = {};
    this.#save({ shownAt: Date.now() });
  }

  /** The sender's letters are put in once. From then on the board is the player's, even after a reset. */
  async startGame(grid: MusicGrid): Promise<void> {
    await grid.updateComplete;
    if (!grid.isConnected || !grid.puzzle) return;
    const { position } = this.current;
    if (position && !this.progress[this.index].isPositioned) {
      if (grid.value === grid.puzzle.givens) grid.value = formatPuzzle(position);
      this.#save({ isPositioned: true });
      await grid.updateComplete;
    }
    this.recordBoard(grid);
  }

  /** Called whenever the board changes, whether by a move, from a save or from another tab. */
  recordBoard(grid: MusicGrid): void {
    if (!grid.isConnected) return;
    const { puzzle } = this.current;
    const board = parsePuzzle(grid.value, { symbols: puzzle.symbols.join('') });
    if (grid.solved) this.#save({ word: spellWord({ ...puzzle, cells: board.cells }) ?? '' });
    this.changeScreen({ board });
  }

  /** Each puzzle's game gets a new name, under which nothing is saved yet. */
  startAgain(): void {
    this.progress = this.set.puzzles.map((puzzle) => {
      const fresh = noProgress(puzzle);
      return { ...fresh, saveName: `${fresh.saveName}-${Date.now().toString(36)}` };
    });
    this.set.puzzles.forEach((puzzle, index) => saveProgress(puzzle, this.progress[index]));
    this.index = 0;
    this.screen = {};
    this.#draw();
  }

  #save(changes: Partial<Progress>): void {
    const progress = { ...this.progress[this.index], ...changes };
    this.progress = this.progress.with(this.index, progress);
    saveProgress(this.current, progress);
    this.#draw();
  }
}
