import { expect } from '@open-wc/testing';
import { scheduleTones } from '../../src/element/effects/sound.js';
import { pitchOf, tuneOfBoard } from '../../src/element/effects/tune.js';
import { generate, solve } from '../../src/engine/index.js';
import { ALL_BUT_LAST, click, mount, part, remount, set } from '../support/element.js';

const SAMPLE_RATE = 44_100;

async function render(tones, seconds) {
  const context = new OfflineAudioContext(1, seconds * SAMPLE_RATE, SAMPLE_RATE);
  scheduleTones(context, tones);
  return (await context.startRendering()).getChannelData(0);
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

describe('the sound', () => {
  it('of a note starts and ends without a click, and is over in about a quarter of a second', async () => {
    const samples = await render([{ hertz: pitchOf(0), seconds: 0 }], 0.5);
    const jumps = samples.map((sample, index) => sample - (samples[index - 1] ?? 0));
    // No sample leaves its neighbour faster than the note's own waves do.
    expect(peakOf(jumps)).to.be.below((2 * Math.PI * pitchOf(0) * (0.22 + 4 * 0.035)) / SAMPLE_RATE);
    expect(peakOf(samples)).to.be.above(0.15);
    expect(peakOf(samples.subarray(0.25 * SAMPLE_RATE))).to.be.below(0.02);
    expect(peakOf(samples.subarray(0.35 * SAMPLE_RATE))).to.equal(0);
  });

  it('of a tune lasts a few seconds and does not clip, on a board of any size', async () => {
    for (const options of [{ size: 4 }, { word: 'Violin' }, { symbols: 'UNPROBLEMATIC' }]) {
      const beats = tuneOfBoard(solve(generate(options)));
      expect(beats.at(-1).seconds).to.be.within(2, 7);
      const samples = await render(
        beats.map(({ symbol, seconds }) => ({ hertz: pitchOf(symbol), seconds })),
        7,
      );
      expect(peakOf(samples)).to.be.below(0.5);
    }
  });
});

describe('music', () => {
  const { start } = OscillatorNode.prototype;
  let heard;

  beforeEach(() => {
    heard = [];
    localStorage.clear();
    OscillatorNode.prototype.start = function (time) {
      heard.push(Math.round(this.frequency.value));
      start.call(this, time);
    };
  });
  afterEach(() => (OscillatorNode.prototype.start = start));

  it('is off until it is asked for, and muted silences it', async () => {
    const grid = await mount();
    grid.place(0, 0, 'I');
    await set(grid, { music: true, muted: true });
    grid.place(0, 1, 'U');
    expect(heard).to.eql([]);
  });

  it('gives a letter the same note whether it is right or wrong, rising along the pad', async () => {
    const grid = await mount({ music: '', mistakes: 'allow' });
    const noteOf = (...move) => ((heard = []), grid.place(...move), heard[0]);
    expect([...'MUSIC'].map((letter) => noteOf(0, 0, letter))).to.eql([392, 440, 494, 587, 659]);
    expect(noteOf(4, 4, 'C')).to.equal(659);
  });

  it("is the player's to switch on, which is remembered", async () => {
    const grid = await mount({ persist: '' });
    await click(part(grid, 'music'));
    expect((await remount(grid)).music).to.equal(true);
  });

  it('plays a solved board at the press of a button, and lights its cells, until it is muted', async () => {
    const grid = await mount({ givens: ALL_BUT_LAST });
    await set(grid, { value: ALL_BUT_LAST.replace('.', 'C') });
    await click(part(grid, 'tune'));
    const lights = () => grid.shadowRoot.getAnimations().filter((each) => !(each instanceof CSSTransition));
    expect([heard.length, lights().length > 0]).to.eql([50, true]);
    await set(grid, { muted: true });
    expect([lights(), part(grid, 'tune')]).to.eql([[], undefined]);
  });
});
