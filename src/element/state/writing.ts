// Selecting a cell and writing in it: what the keyboard, the pointer and the pad have in common.
import { EMPTY } from '../../engine/board/board.js';
import { symbolForKey } from '../../engine/board/symbols.js';
import type { Game } from '../../game/game.js';
import type { Entry } from '../../game/moves.js';
import { holdsRightWord } from '../../game/word.js';
import * as actions from '../../session/actions.js';
import { message } from '../wording/feedback.js';
import { allowsNotes, heldSymbol, isInNotesMode, playableGame, type Play } from './play.js';
import { activateCell, endNote, enterStrip, moveInStrip, putDown, show, toggleHeld } from './ui.js';

/** What people type inside a word or a phrase, though it takes no ring. */
const PUNCTUATION = /^[\p{P}\u02bc\u00b4`]$/u;

function ringsOf({ session }: Play): number[] {
  return session.game?.board.rings?.flat() ?? [];
}

function isEmpty({ session }: Play, cell: number | undefined): boolean {
  return cell !== undefined && session.game?.board.cells[cell] === EMPTY;
}

export function chooseCell(play: Play, cell: number): void {
  play.session.startClock();
  play.ui = activateCell(play.ui, cell);
}

/** Starts to type the word at one of its letters. */
export function chooseInStrip(play: Play, index: number): void {
  play.session.startClock();
  play.ui = enterStrip(play.ui, ringsOf(play), index);
}

/** Whether the cell is a ring of a word that the game has confirmed. */
function isConfirmed(game: Game, cell: number): boolean {
  return !!game.board.rings?.flat().includes(cell) && holdsRightWord(game);
}

/** A confirmed letter is not written over, since that is all but certain to be a slip. It can still be erased. */
function enter(play: Play, entry: Entry): void {
  const game = playableGame(play);
  if (!game) return;
  const { cell, character, asNote } = entry;
  const wasConfirmed = isConfirmed(game, cell);
  const symbol = character === null || asNote ? EMPTY : symbolForKey(game.board.symbols, character);
  if (wasConfirmed && symbol >= 0 && symbol !== game.board.cells[cell]) {
    play.ui = show(play.ui, message('word-kept', 'refusal'));
    return;
  }
  actions.write(play.session, entry);
  if (wasConfirmed && isEmpty(play, cell)) play.ui = show(play.ui, message('word-erased', 'refusal'));
}

/**
 * Types a letter of the word, as into a text field. The selection moves on even if the letter is refused, so that the
 * rest of a guess lands in its own rings. The later letters of an earlier guess give way to it.
 */
function typeInStrip(play: Play, index: number, character: string): void {
  const game = playableGame(play);
  if (!game || (PUNCTUATION.test(character) && symbolForKey(game.board.symbols, character) < 0)) return;
  const rings = ringsOf(play);
  enter(play, { cell: rings[index], character, givingWay: rings.slice(index + 1) });
  play.ui = { ...moveInStrip(play.ui, ringsOf(play), index + 1), hasMovedOn: index + 1 < rings.length };
}

/** Where only rings are left to fill, a letter in one leads on to the next, as it does in the strip. */
function moveToNextRing(play: Play, cell: number): void {
  const rings = ringsOf(play);
  const open =
    play.session.game?.board.cells.flatMap((symbol, index) => (symbol === EMPTY ? index : [])) ?? [];
  if (isEmpty(play, cell) || !rings.includes(cell) || !open.every((other) => rings.includes(other))) return;
  const next = rings.slice(rings.indexOf(cell)).find((ring) => open.includes(ring));
  if (next !== undefined) play.ui = activateCell(play.ui, next);
}

/** Writes in the active cell, or clears it for null. The strip takes letters only, never notes. */
export function write(
  play: Play,
  character: string | null,
  asNote = play.ui.nextIsNote || isInNotesMode(play),
): void {
  play.ui = endNote(play.ui);
  const { activeCell, stripIndex } = play.ui;
  if (activeCell === undefined) play.ui = show(play.ui, message('pick-cell'));
  else if (stripIndex !== undefined && character !== null) typeInStrip(play, stripIndex, character);
  else {
    const before = play.session.game?.board.cells[activeCell];
    enter(play, { cell: activeCell, character, asNote });
    if (play.session.game?.board.cells[activeCell] !== before) moveToNextRing(play, activeCell);
  }
}

/** Backspace and the eraser clear the active cell, and while the word is being typed they also go back. */
export function backspace(play: Play): void {
  const { stripIndex, hasMovedOn, activeCell } = play.ui;
  if (stripIndex !== undefined) {
    const goesBack = hasMovedOn || isEmpty(play, activeCell);
    play.ui = moveInStrip(play.ui, ringsOf(play), goesBack ? stripIndex - 1 : stripIndex);
  }
  write(play, null);
}

/** The held symbol goes only into an empty cell, so that a stray tap never overwrites a letter. */
export function tapCell(play: Play, cell: number): void {
  chooseCell(play, cell);
  const symbol = heldSymbol(play);
  if (symbol && isEmpty(play, cell)) write(play, symbol);
}

export function doubleTapCell(play: Play, cell: number): void {
  if (!heldSymbol(play)) enter(play, { cell, character: null });
}

/** A key of the pad is its symbol, or null for the eraser. */
export function pressPadKey(play: Play, symbol: string | null, withShift = false): void {
  if (symbol === null) {
    play.ui = putDown(play.ui);
    backspace(play);
  } else if (withShift && allowsNotes(play)) {
    write(play, symbol, true);
  } else if (heldSymbol(play) || play.ui.activeCell === undefined) {
    play.ui = toggleHeld(play.ui, symbol);
  } else {
    write(play, symbol);
  }
}

/** A long press writes a note in the active cell if that is empty. Otherwise it picks the symbol up, or puts it down. */
export function longPressPadKey(play: Play, symbol: string): void {
  if (isEmpty(play, play.ui.activeCell) && !heldSymbol(play)) write(play, symbol, allowsNotes(play));
  else play.ui = toggleHeld(play.ui, symbol);
}

/**
 * A keyboard has no long press, and cannot reach the pad without passing a cell. So Enter picks the symbol up, unless
 * the player has chosen a cell that can take it.
 */
export function enterOnPadKey(play: Play, symbol: string): void {
  const { activeCell = -1, isCellChosen, stripIndex } = play.ui;
  const isWritable = play.session.game?.givens.cells[activeCell] === EMPTY;
  if (isWritable && (isCellChosen || stripIndex !== undefined)) pressPadKey(play, symbol);
  else play.ui = toggleHeld(play.ui, symbol);
}
