import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { formatPuzzle, parsePuzzle, PuzzleError } from '../../src/engine/index.js';
import { boards, check, thrownBy } from '../support/puzzles.js';

const CALENDAR = '....M/....U/...../...../S.I..';
const read = (text, options) => formatPuzzle(parsePuzzle(text, options));

describe('grid text', () => {
  const anyBoard = fc
    .tuple(
      fc.integer({ min: 4, max: 13 }),
      fc.constantFrom('MUSIC', 'UNPROBLEMATIC', 'ÉЖ♞🎺👩‍🚀🇧🇷ß', '0-_?*12'),
    )
    .chain(([size, word]) => fc.record({ board: boards(size, word), word: fc.constant(word) }));

  const ROWS = ['/', '|', ';', '\n', '\r\n', '\r', ' ', '\u00a0', ' / ', '; ', '\n\n    ', '/\n'];
  const CELLS = ['', ' ', ',', ', ', ';', '\t', '\u00a0'];
  for (const betweenRows of [...ROWS, 'one run']) {
    it(`survives being written and read with rows parted by ${JSON.stringify(betweenRows)}`, () => {
      for (const betweenCells of CELLS) {
        const spelling = fc.record({
          empty: fc.constantFrom(...'._-?*0'),
          lower: fc.boolean(),
          decomposed: fc.boolean(),
          before: fc.constantFrom('', '\ufeff', '\n  '),
          after: fc.constantFrom('', '\n', '\r\n\t\t'),
        });
        const property = fc.property(
          anyBoard,
          spelling,
          ({ board, word }, { empty, lower, decomposed, before, after }) => {
            const mark = word.includes(empty) ? '.' : empty;
            const rows = Array.from({ length: board.size }, (_, row) =>
              board.cells
                .slice(row * board.size, (row + 1) * board.size)
                .map((symbol) => board.symbols[symbol] ?? mark)
                .join(betweenCells),
            );
            const asRun =
              betweenRows === 'one run' || (betweenRows.trim() && betweenRows.trim() === betweenCells);
            let text = before + rows.join(asRun ? betweenCells : betweenRows) + after;
            if (lower) text = text.toLowerCase();
            if (decomposed) text = text.normalize('NFD');
            expect(parsePuzzle(text, { symbols: word }), JSON.stringify(text)).to.eql(board);
          },
        );
        check(property, 8);
      }
    });
  }

  it('reads the empty fields of a spreadsheet as empty cells', () => {
    const property = fc.property(anyBoard, fc.constantFrom('\t', ',', ';'), ({ board, word }, separator) => {
      const fields = board.cells.map(
        (symbol, cell) => (board.symbols[symbol] ?? '') + ((cell + 1) % board.size ? separator : '\r\n'),
      );
      expect(parsePuzzle(fields.join(''), { symbols: word })).to.eql(board);
    });
    check(property);
  });

  for (const [name, text] of Object.entries({
    "an editor's ellipsis": '….M/….U/…../..…/S.I..',
    'indentation by tabs': '\n\t\t....M\n\t\t....U\n\t\t.....\n\t\t.....\n\t\tS.I..\n\t',
    'indented rows of tabs and dots':
      '\t.\t.\t.\t.\tM\n\t.\t.\t.\t.\tU\n\t.\t.\t.\t.\t.\n\t.\t.\t.\t.\t.\n\tS\t.\tI\t.\t.',
    'fields indented by more tabs than the closing quote':
      '\n\t\t\t\t\t,,,,M\n\t\t\t\t\t,,,,U\n\t\t\t\t\t,,,,\n\t\t\t\t\t,,,,\n\t\t\t\t\tS,,I,,\n\t\t\t\t',
    'one run with a separator after it': '....M....U..........S.I..,',
    'a separator after each row': '....M;\n....U;\n.....;\n.....;\nS.I..;',
    'a comma after each row of empty fields': ',,,,M,\n,,,,U,\n,,,,,\n,,,,,\nS,,I,,,\n',
    'spaced rows between commas': '. . . . M, . . . . U, . . . . ., . . . . ., S . I . .,',
    'a title and a caption': 'No. 5 - for 25/12\n\n....M\n....U\n.....\n.....\nS.I..\nHave fun!',
    "a title in the puzzle's own letters": 'Musics\n....M\n....U\n.....\n.....\nS.I..',
    "a spreadsheet's title": 'Monday,,,,\n,,,,M\n,,,,U\n,,,,\n,,,,\nS,,I,,',
    'an empty row under a title': 'Monday,,,,\n,,,,\n,,,,M\n,,,,U\n,,,,\n,,,,\nS,,I,,',
    'a Markdown heading and fence': `# Music\n\n\`\`\`grid\n${CALENDAR}\n\`\`\`\n`,
    'Markdown code in a line': `\`${CALENDAR}\``,
    'a Markdown table': '| | | | |M|\n|--|--|--|--|--|\n| | | | |U|\n| | | | | |\n| | | | | |\n|S| |I| | |',
    'a dash for each hyphen': '––––M/––––U/–––––/–––––/S–I––',
    'a dash for two hyphens': '——M/....U/...../...../S.I..',
    'dashes for two hyphens and for three': '—-M/—-U/—–/—–/S-I–',
    'rows between bars': '|....M|\n|....U|\n|.....|\n|.....|\n|S.I..|',
    'quoted fields': '"","","","","M"\n"","","","","U"\n"","","","",""\n"","","","",""\n"S","","I","",""',
    'full-width letters and zero-width spaces': '....Ｍ/\u200b....ｕ/...../...../S.I．.',
  })) {
    it(`reads ${name}`, () => expect(read(text)).to.equal(CALENDAR));
  }

  for (const [text, code, words, options] of [
    ['....M/...U/...../...../S.I..', 'row-length', 'Row 2 has 4 cells, but needs 5'],
    ['....M/...U/....../...../S.I..', 'row-length', 'Row 2 has 4 cells'],
    ['....M ...U ...... ..... S.I..', 'row-length', 'Row 2 has 4 cells'],
    ['. . . . M; . . . U; . . . . . .; . . . . .; S . I . .', 'row-length', 'Row 2 has 4 cells'],
    ['\t\t\t\tM\n\t\t\t\tU\n\t\t\t\t\n\t\t\t\t\nS\t\tI', 'row-length', 'Row 5 has 3 cells'],
    ['....M/....U/...../S.I..', 'not-square', '4 rows of 5 cells'],
    [
      '\n\t\t\t\t\t....M\n\t\t\t\t\t....U\n\t\t\t\t\t.....\n\t\t\t\t\tS.I..\n\t\t\t\t',
      'not-square',
      '4 rows of 5 cells',
    ],
    ['\t\t\t\tM\n\t\t\t\tU\n\n\nS\t\tI', 'row-length', 'has 3 cells, but needs 5'],
    ['.'.repeat(24), 'run-length', '24 cells'],
    ['', 'run-length', '0 cells'],
    ['....M/....U/..x../...../S.I..', 'unknown-symbol', '"x" at row 3, column 3'],
    ['~~~~M/....U/...../...../S.I..', 'unknown-symbol', '"~" at row 1, column 1'],
    ['Monday\n....M\n...U\n.....\n.....\nS.I..', 'row-length', 'Row 2 has 4 cells'],
    ['Monday\n....M\n....X\n.....\n.....\nS.I..', 'unknown-symbol', '"X" at row 2, column 5'],
    ['MUSIC\n....M\n....U\n.....\n.....\nS.I..', 'not-square', '6 rows of 5 cells'],
    ['0 1 2 3\n4 5 6 7\n8 9 10 11\n12 . . .', 'long-cell', '"10"', { symbols: '0123456789' }],
    [CALENDAR, 'long-cell', '"10"', { symbols: '0 1 2 3 4 5 6 7 8 9 10 11 12' }],
    [CALENDAR, 'long-cell', '"10"', { symbols: '12345678910' }],
    [CALENDAR, 'repeated-symbol', 'set word instead', { symbols: 'APPLE' }],
    [CALENDAR, 'reserved-symbol', 'Character 5', { symbols: 'MUSI\u3164' }],
    [CALENDAR, 'reserved-symbol', 'Character 3', { symbols: 'MU\u2800SI' }],
    [CALENDAR, 'reserved-symbol', 'Character 1', { symbols: '\uffa0MUSI' }],
    ['M...M/....U/...../...../S.I..', 'clash', 'M is twice in one row'],
    ['.M.../M..../...../...../.....', 'clash', 'twice in one diagonal'],
    ['.../.../...', 'bad-size', '"3"'],
    ['.'.repeat(196), 'bad-size', '"14"'],
    [CALENDAR, 'size-mismatch', 'size is 6', { size: 6 }],
    ['M/'.repeat(5000), 'too-long', 'limit is 1000'],
    [' '.repeat(10_001), 'too-long', '10001'],
    [undefined, 'bad-argument', 'undefined'],
    [CALENDAR, 'repeated-symbol', 'repeat É', { symbols: 'ÉTe\u0301AB' }],
    [CALENDAR, 'reserved-symbol', 'Character 3', { symbols: 'MU.SIC' }],
    [CALENDAR, 'reserved-symbol', 'Character 4', { symbols: 'ICE BOX' }],
    [CALENDAR, 'reserved-symbol', 'Character 1', { symbols: '\u0301MUSIC' }],
    [CALENDAR, 'symbol-count', '14 symbols', { symbols: 'ABCDEFGHIJKLMN' }],
  ]) {
    it(`refuses ${JSON.stringify(text)?.slice(0, 40)} as ${code}`, () => {
      const error = thrownBy(() => parsePuzzle(text, options));
      expect(error).to.be.instanceOf(PuzzleError).and.include({ code });
      expect(error.message).to.include(words);
    });
  }

  it('gives a puzzle that cannot be changed', () => {
    const puzzle = parsePuzzle(CALENDAR);
    expect([puzzle, puzzle.cells, puzzle.symbols].every(Object.isFrozen)).to.equal(true);
  });
});
