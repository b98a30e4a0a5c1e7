import type { ReactiveController } from 'lit';
import { isSolved, type Board } from '../../engine/board/board.js';
import type { SessionEvent } from '../../session/state.js';
import { celebrate, celebrateWord, lightCells } from '../effects/celebrate.js';
import { playTones, stopSound } from '../effects/sound.js';
import { pitchOf, tuneOfBoard, tuneOfWord, type Beat } from '../effects/tune.js';
import type { GridProperties } from '../properties.js';

const BEEP_HERTZ = 220;
/** Between the note of a move and the tune that the move has earned. */
const BREATH_SECONDS = 0.5;

/** Sound and motion. A tune lasts for seconds, so it is stopped if its board goes or the element is muted. */
export class EffectsController implements ReactiveController {
  readonly #host: GridProperties;
  #tune?: { readonly board: Board; readonly lights: readonly Animation[] };
  /** The symbol that was placed last. A tune that this move earns begins with its note. */
  #lastPlaced = 0;

  constructor(host: GridProperties) {
    this.#host = host;
    host.addController(this);
  }

  follow(event: SessionEvent): void {
    const host = this.#host;
    const hasMusic = host.music && !host.muted;
    if (event.type === 'game-changed' && event.game.board !== this.#tune?.board) this.#stopTune();
    if (event.type === 'refused' && !host.muted) playTones([{ hertz: BEEP_HERTZ, seconds: 0, isBeep: true }]);
    if (event.type === 'written' && event.game.board.cells[event.cell] >= 0) {
      this.#lastPlaced = event.game.board.cells[event.cell];
      if (hasMusic) this.playNote(this.#lastPlaced);
    }
    if (event.type === 'word-found' && !isSolved(event.game.board)) {
      celebrateWord(host);
      if (hasMusic)
        this.#play(event.game.board, tuneOfWord(event.game.board, BREATH_SECONDS), this.#lastPlaced);
    }
    if (event.type === 'solved') {
      celebrate(host, event.game.board.size);
      if (hasMusic)
        this.#play(event.game.board, tuneOfBoard(event.game.board, 2 * BREATH_SECONDS), this.#lastPlaced);
    }
  }

  playNote(symbol: number): void {
    playTones([{ hertz: pitchOf(symbol), seconds: 0 }]);
  }

  playTune(board: Board): void {
    this.#play(board, tuneOfBoard(board));
  }

  hostUpdate(): void {
    if (this.#host.muted) this.#stopTune();
  }

  hostDisconnected(): void {
    this.#stopTune();
  }

  #play(board: Board, beats: readonly Beat[], leadIn?: number): void {
    this.#stopTune();
    const notes = leadIn === undefined ? beats : [{ symbol: leadIn, seconds: 0 }, ...beats];
    playTones(notes.map(({ symbol, seconds }) => ({ hertz: pitchOf(symbol), seconds })));
    this.#tune = { board, lights: lightCells(this.#host, beats) };
  }

  #stopTune(): void {
    if (this.#tune?.lights.some(({ playState }) => playState === 'running')) stopSound();
    for (const light of this.#tune?.lights ?? []) light.cancel();
    this.#tune = undefined;
  }
}
