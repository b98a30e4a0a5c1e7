import assert from 'node:assert/strict';
import { test } from 'node:test';
import { previewList } from '../../src/daily/preview.js';

const START = '2100-01-04';
const preview = (text, options) => previewList(text, { start: START, days: 4, ...options });
const words = (text, options) => preview(text, options).days.map(({ word }) => word);
const errors = (text, options) => preview(text, options).errors.map(({ line, code }) => [line, code]);

test('the words come one a day, then round again with new puzzles', () => {
  const { days, errors } = preview('Violin: Four strings\nEncore: More: more!\nHi-hat');
  assert.deepEqual(errors, []);
  assert.deepEqual(
    days.map(({ number, date, word, clue, line, seed }) => [number, date, word, clue, line, seed]),
    [
      [1, '2100-01-04', 'VIOLIN', 'Four strings', 1, '2100-01-04'],
      [2, '2100-01-05', 'ENCORE', 'More: more!', 2, '2100-01-05'],
      [3, '2100-01-06', 'HI-HAT', '', 3, '2100-01-06'],
      [4, '2100-01-07', 'VIOLIN', 'Four strings', 1, '2100-01-07'],
    ],
  );
});

test('a dated line takes its day, and the others keep theirs', () => {
  assert.deepEqual(words('2100-01-05 Serenade: x\nViolin: x\nEncore: x\nChorus: x'), [
    'VIOLIN',
    'SERENADE',
    'CHORUS',
    'VIOLIN',
  ]);
  assert.deepEqual(words('2100-01-05 Serenade: x'), ['PIANO', 'SERENADE', 'MELODY', 'TRUMPET']);
});

test('a pasted list reads as a typed one', () => {
  const entries = (text) => preview(text).days.map(({ word, clue }) => `${word}/${clue}`);
  const clean = entries('Violin: Four strings, one bow\n2100-01-05 Ice cream: A cone');
  for (const text of [
    '\ufeffViolin: Four strings, one bow\r\n\r\n2100-01-05 Ice cream: A cone\r\n',
    '  violin :Four  strings,\u00a0one bow \r\u200e2100–01–05: ICE CREAM：A cone',
    'Date\tWord\tClue\n\tViolin\tFour strings, one bow\t\n2100/1/5\tIce cream\tA cone\n\t\t',
    'word;clue\nViolin;Four strings, one bow\n;;\n2100-01-05;Ice cream;A cone',
    '1. Violin – Four strings, one bow\n2) 2100-01-05 - Ice cream - A cone',
    '• Violin: Four strings, one bow\n- 2100-01-05 Ice cream: A cone',
    '"Word"\t"Clue"\t"Notes"\n"Violin"\t"Four strings, one bow"\n2100-01-05\t"Ice cream"\t"A cone"',
  ]) {
    assert.deepEqual(entries(text), clean, text);
    assert.deepEqual(errors(text), [], text);
  }
});

test('digits that are no date are part of the word, and a clue keeps its markup and quotes as text', () => {
  assert.equal(words('1812 Overture: Cannons')[0], '1812 OVERTURE');
  assert.equal(preview('Bravo: <b>"Well done"</b> &amp;').days[0].clue, '<b>"Well done"</b> &amp;');
  assert.equal(preview('Bravo: "Well done"').days[0].clue, '"Well done"');
});

test('a bad word is reported with its line, and its day takes a built-in word', () => {
  const text = 'Chorus: x\n\nMOM: A parent\nEncore: x\n2100-01-07 AAAAAAABC: x';
  assert.deepEqual(words(text), ['CHORUS', 'VIOLIN', 'ENCORE', 'TRUMPET']);
  assert.deepEqual(preview(text).errors[0], {
    attribute: 'words',
    code: 'word-letters',
    message: 'Line 3, "MOM: A parent": The word must have 3 to 13 different letters, not 2.',
    line: 3,
    text: 'MOM: A parent',
  });
  assert.deepEqual(errors(text)[1], [5, 'word-repeats']);
});

test('a line with a wrong or unclear date is reported, and moves no other day', () => {
  for (const date of [
    '2100-02-30',
    '05/01/2100',
    '5.1.2100',
    '5.1.',
    '2100-01',
    '5 Jan 2099',
    'January 5, 2099',
  ]) {
    const text = `Chorus: x\n${date} Tango: x\nEncore: x`;
    assert.deepEqual(errors(text), [[2, 'bad-date']], date);
    assert.deepEqual(words(text), ['CHORUS', 'ENCORE', 'CHORUS', 'ENCORE'], date);
  }
});

test('each other slip has its own message', () => {
  assert.deepEqual(errors('2100-01-03 Tango: x'), [[1, 'date-before-start']]);
  assert.deepEqual(errors('2100-01-04 Tango: x\n2100-1-4 Polka: x'), [[2, 'repeated-date']]);
  assert.deepEqual(errors(': x\n2100-01-04'), [
    [1, 'no-word'],
    [2, 'no-word'],
  ]);
  assert.deepEqual(errors('Tango,A dance'), [[1, 'no-colon']]);
  const { days, errors: all } = preview('', { start: 'soon', timeZone: 'Berlin' });
  assert.deepEqual(
    all.map(({ attribute, code }) => `${attribute} ${code}`),
    ['start bad-date', 'time-zone bad-time-zone'],
  );
  assert.equal(days.length, 4);
});

test("an author's words take the capitals of the language, and the built-in ones do not", () => {
  assert.deepEqual(words('2100-01-04 kitap: x', { locale: 'tr' }).slice(0, 2), ['KİTAP', 'VIOLIN']);
  assert.equal(words('Straße: x', { locale: 'de' })[0], 'STRAßE');
});

test('a line that holds more than its word gets the right word, and keeps its turn', () => {
  for (const line of [
    'Violin (6): Four strings',
    '1000. Violin: Four strings',
    '1.Violin (n.)\tFour strings',
  ]) {
    const text = `Chorus: x\n${line}\nEncore: x`;
    assert.deepEqual([words(text), errors(text)], [['CHORUS', 'VIOLIN', 'ENCORE', 'CHORUS'], []], line);
    assert.equal(preview(text).days[1].clue, 'Four strings');
  }
});

test('a line whose word is in doubt is reported, keeps its turn, and its day takes a built-in word', () => {
  const builtIn = words('');
  for (const [line, code] of [
    ['Answer\tClue', 'headings'],
    ['January puzzles', 'title'],
    ['January puzzles:', 'title'],
    ['## Week 1', 'title'],
    ['# Spring: the first words', 'title'],
    ['Cello,Strings: four', 'unclear-word'],
    ['Cello - Strings: four', 'unclear-word'],
    ['said- spoke', 'unclear-word'],
    ['woman/women: x', 'unclear-word'],
    ['Jan 14 Waffle: x', 'bad-date'],
    ['14-Jan\tWaffle\tx', 'bad-date'],
  ]) {
    const text = `${line}\nChorus: x\nEncore: x`;
    assert.deepEqual(
      [words(text), errors(text)],
      [[builtIn[0], 'CHORUS', 'ENCORE', builtIn[3]], [[1, code]]],
      line,
    );
  }
});

test('a line that only looks doubtful keeps its word and its clue', () => {
  for (const [line, word, clue] of [
    ['Hello, Dolly: A musical', 'HELLO DOLLY', 'A musical'],
    ['4 July: At 9:30', '4 JULY', 'At 9:30'],
    ['Answer: A reply', 'ANSWER', 'A reply'],
    ['AC/DC: A band', 'ACDC', 'A band'],
    ['Violin - Four strings (6)', 'VIOLIN', 'Four strings (6)'],
    ['Violin; Four strings (6)', 'VIOLIN', 'Four strings (6)'],
  ]) {
    const { days, errors } = preview(line);
    assert.deepEqual([days[0].word, days[0].clue, errors], [word, clue, []]);
  }
});

test('a title is reported further down too, but a word is not doubted for having no clue', () => {
  assert.deepEqual(errors('Chorus: x\n## More\nEncore: x\nWeek 2\nTango'), [
    [2, 'title'],
    [4, 'title'],
  ]);
  for (const text of [
    'Ice cream\nChorus\nEncore: x',
    '1. Violin\n2. Chorus: x',
    '2100-01-04 Violin\nChorus: x',
  ])
    assert.deepEqual(errors(text), [], text);
});
