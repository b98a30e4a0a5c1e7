// The UI state and its actions, with no browser.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { followSession } from '../../../src/element/state/follow-session.js';
import { performKeyCommand } from '../../../src/element/state/perform-key.js';
import { leadOn, showStep } from '../../../src/element/state/steps.js';
import { dismiss, FIRST_UI, shownFeedback } from '../../../src/element/state/ui.js';
import {
  doubleTapCell,
  pressPadKey,
  chooseCell,
  chooseInStrip,
  tapCell,
} from '../../../src/element/state/writing.js';
import { DEFAULT_MESSAGES } from '../../../src/element/wording/messages.js';
import { solve } from '../../../src/engine/index.js';
import { runToEnd } from '../../../src/engine/work.js';
import { undo } from '../../../src/game/history.js';
import { readControls } from '../../../src/game/options.js';
import { createTranslator } from '../../../src/i18n/translator.js';
import { fillNotes } from '../../../src/session/actions.js';
import { Browser } from '../../session/support.js';

const say = createTranslator(DEFAULT_MESSAGES, undefined, {});

function startPlay(settings) {
  const { session } = new Browser().openTab(settings, { persist: null, allowsClashes: false });
  const adviceJob = { isRunning: false, start: (task, finish) => finish(runToEnd(task)), cancel() {} };
  const play = { session, adviceJob, ui: FIRST_UI, controls: readControls(null).value, isLocked: false };
  session.surroundings.notify = (event) => (play.ui = followSession(play.ui, event, play.controls));
  return play;
}

const type = (play, text) =>
  [...text].forEach((character) => performKeyCommand(play, { action: 'write', character }));
const status = (play) => shownFeedback(play.ui)?.text(say);
const ringsOf = ({ session }) => session.game.board.rings.flat();

function spelled(play) {
  const { symbols, cells } = play.session.game.board;
  return ringsOf(play)
    .map((ring) => symbols[cells[ring]] ?? '_')
    .join('');
}

function guess(play, word) {
  chooseInStrip(play, 0);
  type(play, word);
  return spelled(play);
}

describe('typing the word', () => {
  it('takes the right word over any wrong guess', () => {
    for (const [word, wrong] of [
      ['HORSE', 'SHORE'],
      ['MELON', 'LEMON'],
      ['LISTEN', 'SILENT'],
      ['HEART', 'EARTH'],
    ]) {
      for (const level of '1234') {
        const play = startPlay({ word, level });
        guess(play, wrong);
        expect(guess(play, word), `${word} ${level}`).to.equal(word);
      }
    }
  });

  it('takes letters with Notes on', () => {
    const play = startPlay({ word: 'Horse' });
    play.ui = { ...play.ui, notesMode: true };
    expect(guess(play, 'horse')).to.equal('HORSE');
  });

  it('leaves a gap for a letter that is not in the puzzle, and passes over an apostrophe', () => {
    expect(guess(startPlay({ word: 'Horse' }), 'house')).to.equal('HO_SE');
    expect(guess(startPlay({ word: 'Don’t' }), "don't")).to.equal('DONT');
  });

  it('keeps a confirmed letter against a slip, and says so if it is erased', () => {
    const play = startPlay({ word: 'Horse' });
    guess(play, 'horse');
    const [first] = ringsOf(play);
    chooseCell(play, first);
    for (const letter of 'ORSE') pressPadKey(play, letter);
    expect([spelled(play), status(play)]).to.eql(['HORSE', say('word-kept')]);
    doubleTapCell(play, first);
    expect([spelled(play), status(play)]).to.eql(['_ORSE', say('word-erased')]);
  });

  it('leads from ring to ring on the board too, once only rings are empty', () => {
    const play = startPlay({
      symbols: 'MUSIC',
      givens: '...SM/CSMIU/MIUCS/UCSMI/SMIUC',
      rings: 'r1c3 r1c1 r1c2',
    });
    tapCell(play, 2);
    for (const letter of 'CIU') pressPadKey(play, letter);
    expect(spelled(play)).to.equal('CIU');
  });

  it('stays on a ring whose letter is refused, and says why', () => {
    const play = startPlay({
      symbols: 'MUSIC',
      givens: '...SM/CSMIU/MIUCS/UCSMI/SMIUC',
      rings: 'r1c1 r1c2 r1c3',
    });
    for (const letter of 'IM') {
      tapCell(play, 0);
      pressPadKey(play, letter);
    }
    expect([play.ui.activeCell, status(play)?.slice(0, 12)]).to.eql([0, 'M is already']);
  });
});

describe('Escape', () => {
  it('ends one thing at a time, and is then left to the page', () => {
    const states = [{ ...FIRST_UI, panel: 'more', nextIsNote: true, heldSymbol: 'M', stripIndex: 0 }];
    while (dismiss(states.at(-1)) !== states.at(-1)) states.push(dismiss(states.at(-1)));
    const leftOf = (ui) =>
      ['panel', 'nextIsNote', 'heldSymbol', 'stripIndex'].filter((name) => ui[name] || ui[name] === 0);
    expect(states.map((ui) => leftOf(ui).length)).to.eql([4, 3, 2, 1, 0]);
  });
});

describe('a step', () => {
  it('strikes what it proves from the notes, and never the answer', () => {
    for (const press of [showStep, leadOn]) {
      const play = startPlay({ word: 'Planet', level: '6' });
      const solution = solve(play.session.game.givens).cells;
      fillNotes(play.session);
      let struck = 0;
      while (play.session.game.board.cells.includes(-1)) {
        press(play);
        const { ruledOut } = play.ui.step.explanation.ending;
        const notesBefore = play.session.game.squares.map(({ notes }) => notes);
        while (play.ui.step) press(play);
        // One undo takes back the letter, and shows the notes that it was placed on.
        for (const { cell, notes, symbol } of undo(play.session.game).squares) {
          expect(notes).to.equal(notesBefore[cell] & ~ruledOut[cell]);
          if (symbol === -1) expect(notes & (1 << solution[cell])).to.be.above(0);
          if (notes !== notesBefore[cell]) struck++;
        }
      }
      expect(struck).to.be.above(0);
    }
  });

  it('has captions that are true of their pictures', () => {
    for (const word of ['Violins', 'Planet', 'Harmonics']) {
      const play = startPlay({ word, level: '7' });
      for (leadOn(play); play.session.game.board.cells.includes(-1); leadOn(play)) {
        if (!play.ui.step) continue;
        const { caption, highlights, drawing } = shownFeedback(play.ui);
        const text = caption(say);
        const emptyWith = (...names) =>
          [...highlights].filter(
            ([cell, mark]) => names.includes(mark) && play.session.game.board.cells[cell] === -1,
          );
        if (/framed/.test(text)) expect(emptyWith('subject', 'target'), text).to.have.length(1);
        if (/dashed cells|(A|Each) dashed cell/.test(text))
          expect(emptyWith('reason').length, text).to.be.within(2, /use up|share/.test(text) ? 3 : 13);
        if (/if the dashed cell is/.test(text)) expect(emptyWith('reason'), text).to.have.length(1);
        if (/this line/i.test(text)) expect(drawing.line, text).not.to.equal(undefined);
      }
    }
  });
});
