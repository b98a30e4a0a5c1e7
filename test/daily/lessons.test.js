import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  judge,
  LESSONS,
  lessonsFor,
  spellPosition,
  TECHNIQUE_LESSONS,
} from '../../src/daily/lessons/lessons.js';
import { countSolutions, nextStep, parsePuzzle } from '../../src/engine/index.js';

/** The letters' order differs between languages, and Step's choice may depend on it. */
const WORDS = ['PIANO', 'بيانو'];

for (const name of TECHNIQUE_LESSONS) {
  test(`each position of ${name} needs that technique where its text says, and nothing harder`, () => {
    assert.ok([2, 3].includes(LESSONS[name].length));
    for (const position of LESSONS[name]) {
      for (const word of WORDS) {
        const { givens, symbols, symbol } = spellPosition(position, word);
        const puzzle = parsePuzzle(givens, { symbols });
        assert.equal(countSolutions(puzzle), 1, givens);

        // Step always takes the easiest move, so the position has no easier one.
        const first = nextStep(puzzle);
        const [reason] = first.reasons;
        assert.deepEqual([first.technique, reason.technique], [name, name], givens);
        assert.ok(
          reason.cells.every(({ row }) => row === 0),
          givens,
        );
        if (name !== 'pair') assert.deepEqual(reason.symbols, [symbol], givens);
        if (name === 'what-if') assert.deepEqual([first.row, first.column], [0, 0], givens);
        assert.equal(first.row > 0, name === 'pointing', givens);

        const cells = [...puzzle.cells];
        const later = [];
        for (let step = first; step; step = nextStep({ ...puzzle, cells })) {
          cells[step.row * puzzle.size + step.column] = puzzle.symbols.indexOf(step.symbol);
          later.push(step.technique);
        }
        assert.deepEqual(later.slice(1), Array(givens.match(/\./g).length - 1).fill('last-symbol'), givens);
      }
    }
  });
}

test('the first board of the warm-up cannot be solved by its row and column alone', () => {
  const { givens, symbols } = spellPosition(LESSONS['warm-up'][0], 'PIANO');
  const rows = givens.split('/');
  const seen = rows[0] + rows.map((row) => row[rows[0].indexOf('.')]).join('');
  assert.equal([...symbols].filter((symbol) => !seen.includes(symbol)).length, 2);
  assert.equal(countSolutions(parsePuzzle(givens, { symbols })), 1);
});

test('a position ends with the move that it teaches, and a word with its last letter', () => {
  const verdict = (position, write) => {
    const spelled = spellPosition(position, 'PIANO');
    return judge(position, spelled, write(spelled));
  };
  const [whatIf] = LESSONS['what-if'];
  const [onlyPlace] = LESSONS['last-place'];
  assert.equal(
    verdict(onlyPlace, ({ givens }) => givens.replace('.', 'P')),
    undefined,
  );
  const word = LESSONS['warm-up'].at(-1);
  assert.equal(
    verdict(whatIf, ({ givens }) => givens),
    undefined,
  );
  assert.equal(
    verdict(whatIf, ({ givens }) => givens.replace('.', 'A')),
    'wrong',
  );
  assert.equal(
    verdict(whatIf, ({ givens }) => givens.replace('.', 'N')),
    'right',
  );
  assert.equal(
    verdict(word, ({ givens }) => givens.replace('.', 'P')),
    undefined,
  );
  assert.equal(
    verdict(word, ({ solution }) => solution),
    'right',
  );
});

test('a triple is taught by the lesson on pairs, and the last letter by none', () => {
  assert.deepEqual(lessonsFor(['last-symbol', 'last-place', 'triple']), ['last-place', 'pair']);
});
