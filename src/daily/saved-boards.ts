// The grid stores each day's board itself. This is how the daily asks it for a puzzle, and finds what it stored.
import { formatPuzzle, formatRings } from '../engine/index.js';
import { hasProgress, sameBoard, type Game } from '../game/game.js';
import { redo, joinGames, undo, withoutHistory } from '../game/history.js';
import { isProblem } from '../game/problem.js';
import { readRequest, type Request } from '../game/request.js';
import { readSave, writeSave } from '../formats/saved-game/saved-game.js';
import { saveKey } from '../session/save-slot.js';
import type { Store } from '../session/store.js';
import type { DayPuzzle } from './schedule.js';

const NO_ATTRIBUTES = {
  symbols: null,
  givens: null,
  rings: null,
  word: null,
  difficulty: null,
  level: null,
  seed: null,
};

export type GridAttributes = Record<keyof typeof NO_ATTRIBUTES, string | null> & { readonly persist: string };

/** The attributes with which a `<music-grid>` plays the puzzle for the daily of this name. */
export function gridAttributes(name: string, puzzle: DayPuzzle): GridAttributes {
  const { word, difficulty, level, seed, date, fixed } = puzzle;
  if (!fixed) {
    return {
      ...NO_ATTRIBUTES,
      word,
      // A day without a level is found by its grade, under the key that it was saved with.
      difficulty: level ? null : difficulty,
      level: level ? `${level}` : null,
      seed,
      persist: `daily-${name}`,
    };
  }
  return {
    ...NO_ATTRIBUTES,
    symbols: fixed.puzzle.symbols.join(''),
    givens: formatPuzzle(fixed.puzzle),
    rings: formatRings(fixed.puzzle),
    // With the date in it, a code that is moved or used again starts a new game.
    persist: `daily-${name}/${date}`,
  };
}

/** One daily's boards. */
export class SavedBoards {
  readonly #name: string;
  readonly #store: Store;

  constructor(name: string, store: Store) {
    this.#name = name;
    this.#store = store;
  }

  /** The player's game on this puzzle, if there is anything in it. */
  get(puzzle: DayPuzzle): Game | undefined {
    const save = this.#findSave(puzzle);
    const game = save && readSave(this.#store.unsaved(save.key) ?? this.#store.read(save.key), save.request);
    return game && hasProgress(game) ? game : undefined;
  }

  /** That game as text, without its undo history, which can be many times as long. */
  export(puzzle: DayPuzzle): string {
    const game = this.get(puzzle);
    return game ? writeSave(withoutHistory(game), 0) : '';
  }

  /**
   * Imports a board that was played elsewhere on the puzzle `playedOn`. If there is already a board here it stays in
   * play, and the imported one goes into its undo history. Returns whether anything changed.
   */
  import(puzzle: DayPuzzle, text: string, playedOn: DayPuzzle): boolean {
    const [save, source] = [this.#findSave(puzzle), this.#findSave(playedOn)];
    const other = source && readSave(text, source.request);
    const here = this.get(puzzle);
    if (!save || !other || (here && historyReaches(here, other))) return false;
    // The two devices may have begun the day on different puzzles, if the list was edited in between.
    const isOtherPuzzle = source.key !== save.key || (here && !sameBoard(here.givens, other.givens));
    const incoming = { ...other, isReplacement: other.isReplacement || !!isOtherPuzzle };
    this.#store.write(save.key, writeSave(here ? joinGames(incoming, here) : incoming));
    return true;
  }

  #findSave(puzzle: DayPuzzle): { key: string; request: Request } | undefined {
    const { persist, ...attributes } = gridAttributes(this.#name, puzzle);
    const request = readRequest({ ...attributes, size: null, locale: null });
    return isProblem(request)
      ? undefined
      : { key: saveKey(persist, request, this.#store) as string, request };
  }
}

/** Whether undo or redo already reaches the other game's letters and notes. */
function historyReaches(game: Game, other: Game): boolean {
  const notesOf = ({ squares }: Game): string => squares.map(({ notes }) => notes).join();
  for (let state = game.future.reduce(redo, game); ; state = undo(state)) {
    if (sameBoard(state.board, other.board) && notesOf(state) === notesOf(other)) return true;
    if (state.past.length === 0) return false;
  }
}
