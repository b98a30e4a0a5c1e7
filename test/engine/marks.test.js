import { describe, it } from 'node:test';
import { expect } from 'chai';
import { spellWord } from '../../src/engine/board/marks.js';
import { formatPuzzle, formatRings, generate, parsePuzzle, solve } from '../../src/engine/index.js';
import { thrownBy } from '../support/puzzles.js';

describe("a word's apostrophes and hyphens", () => {
  for (const [spelled, ...typed] of [
    ["DON'T", "don't", 'don’t', 'don‘t', 'donʼt', 'don´t', 'don`t', 'don＇t', '“don’t!”'],
    ['ICE-CREAM', 'ice-cream', 'ice\u2010cream', 'ice\u2011cream', 'ice–cream', 'ice--cream'],
    ['ICE CREAM', 'ice - cream', '- ice cream', '‘ice cream’', 'ice\u00ad cream'],
    ["ROCK 'N' ROLL", 'Rock ’n’ roll'],
    ["ROCK-'N'-ROLL", "rock-'n'-roll"],
    ["DOGS' BOWLS", 'dogs’ bowls'],
    ["'TIS", '’tis'],
  ]) {
    it(`stand in ${spelled}, also after its rings are written and read`, () => {
      for (const word of typed) {
        const puzzle = generate({ word, difficulty: 'starter' });
        expect(spellWord(solve(puzzle)), word).to.equal(spelled);
        const written = { symbols: puzzle.symbols.join(''), rings: formatRings(puzzle) };
        expect(parsePuzzle(formatPuzzle(puzzle), written)).to.eql(puzzle);
        expect(solve(JSON.parse(JSON.stringify(puzzle)))).to.eql(solve(puzzle));
      }
    });
  }

  it('leave the board as it is', () => {
    const { marks, ...puzzle } = generate({ word: "he'll" });
    expect([marks, puzzle]).to.eql([[{ after: 2, mark: "'" }], generate({ word: 'hell' })]);
  });

  it('are read among rings as people type them', () => {
    const read = (rings) => formatRings(parsePuzzle('.'.repeat(25), { rings }));
    for (const text of ["r1c2 ' r5c1", 'r1c2’r5c1', 'R1C2, ´, R5C1'])
      expect(read(text)).to.equal("r1c2 ' r5c1");
    expect(read('r1c2 / – r5c1')).to.equal('r1c2 - / r5c1');
    for (const text of ["'", "r1c1 ''''", 'r1c1 ! r1c2'])
      expect(thrownBy(() => read(text)).code).to.equal('bad-rings');
  });

  it("are checked in a caller's puzzle", () => {
    const puzzle = generate({ word: 'Cat' });
    for (const marks of ['-', [null], [{ after: 1, mark: '<b>' }], [{ after: 4, mark: '-' }]]) {
      expect(thrownBy(() => solve({ ...puzzle, marks })).code).to.equal('bad-rings');
    }
  });
});
