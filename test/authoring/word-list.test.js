import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readWordList } from '../../src/authoring/word-list/word-list.js';

const words = (text, startsWithTitle) => readWordList(text, { startsWithTitle }).entries.map(({ word }) => word);
const clues = (text) => readWordList(text).entries.map(({ word, clue }) => [word, clue]);

test('the same words are read from every way of writing a list', () => {
  for (const text of [
    'because\nsaid\npeople',
    '\ufeffbecause \r\n\r\n\u00a0sa\u00adid\u200b\r\n\r\npeople\r\n',
    'because\rsaid\u2028people',
    'because, said, people',
    'because,said;people,',
    'because, said and people.',
    'because, said, and people',
    'because, said,\npeople',
    'because\tsaid\tpeople',
    'because    said   people',
    'because / said\npeople',
    'because\nsaid\npeople\nPlease practise these at home.',
    '"because","said","people"',
    'because,,\nsaid,,\n,,\npeople,,',
    '1. because\n2. said\n3. people',
    '1)because\n(2) said\n3 - people',
    '1 because\n2 said\n3 people',
    '1\tbecause\n2\tsaid\n3\tpeople',
    '1,because\n2,said\n3,people',
    '1\nbecause\n2\nsaid\n3\npeople',
    'because\n2. said\n3. people',
    '1. because\n2. said\npeople',
    '1. because 2. said 3. people',
    '1. because\t2. said\n3. people',
    'a) because\nb) said\nc. people',
    '• because\n•said\n\uf0b7\tpeople',
    '• because • said • people',
    '- because\n* **said**\n- [ ] people',
    '-because\n-said\no\tpeople',
    '| because | said | people |\n|---|---|---|',
    'Name: ________\nbecause\nsaid\nChallenge words:\npeople',
  ]) {
    assert.deepEqual([clues(text), readWordList(text).title], [clues('because\nsaid\npeople'), ''], text);
    assert.deepEqual(words(text), ['because', 'said', 'people']);
  }
});

test('a title above the list is not a word', () => {
  for (const [text, title] of [
    ['Year 2 spellings\nbecause\nsaid\npeople', 'Year 2 spellings'],
    ['Week 3\nbecause\nsaid\npeople', 'Week 3'],
    ['Spelling list: week 3\nbecause\nsaid\npeople', 'Spelling list: week 3'],
    ['Spellings, autumn term\n1. because\n2. said\n3. people', 'Spellings, autumn term'],
    ['Week 3: because, said, people', 'Week 3'],
    ['Owls:\nbecause\nsaid\npeople', 'Owls'],
    ['Owls\n\nbecause\nsaid\npeople', 'Owls'],
    ['Owls\n• because\n• said\n• people', 'Owls'],
    ['# Owls\nbecause\nsaid\npeople', 'Owls'],
    ['Owl Class\nbecause, said, people', 'Owl Class'],
    ['Lernwörter der Woche\nbecause\nsaid\npeople', 'Lernwörter der Woche'],
    ['Owls,,\nWord,Clue\nbecause,why\nsaid,spoke\npeople,folk', 'Owls'],
  ]) {
    assert.deepEqual([readWordList(text).title, words(text)], [title, ['because', 'said', 'people']], text);
  }
});

test('a first word is not taken for a title, and either guess can be overruled', () => {
  assert.deepEqual(words('week\nyear\nlist'), ['week', 'year', 'list']);
  assert.deepEqual(words('ice cream\nsaid\npeople'), ['ice cream', 'said', 'people']);
  assert.deepEqual(words('because\nsaid: spoke\npeople: folk'), ['because', 'said', 'people']);
  assert.deepEqual(words('because:\nsaid: spoke\npeople: folk'), ['because', 'said', 'people']);
  assert.deepEqual(words('Owls\nsaid\npeople', true), ['said', 'people']);
  assert.deepEqual(words('Happy New Year\nsaid\npeople', false), ['Happy New Year', 'said', 'people']);
});

test('a clue follows a colon, a tab or a dash, and keeps its own punctuation', () => {
  const expected = [
    ['said', 'Spoke, at 9:30'],
    ['X-ray', 'It shows your bones'],
  ];
  for (const text of [
    'said: Spoke, at 9:30\nX-ray:It shows your bones',
    '1. said\tSpoke, at 9:30\n2. X-ray\t\tIt shows your bones\t',
    'said – Spoke, at 9:30\nX-ray - It shows your bones',
    'said (Spoke, at 9:30)\nX-ray (It shows your bones)',
    'Word\tDefinition\nsaid\t"Spoke, at 9:30"\nX-ray\tIt shows your bones',
    'said,"Spoke, at 9:30"\nX-ray,It shows your bones',
    'said\t"Spoke,\nat 9:30"\nX-ray\tIt shows your bones',
    '```text\nsaid: Spoke, at 9:30\nX-ray: It shows your bones\n```',
    'No.\tClue\tWord\tNotes\n1\tSpoke, at 9:30\tsaid\thard\n2\tIt shows your bones\tX-ray',
    '| word | clue |\n| --- | --- |\n| said | Spoke, at 9:30 |\n| X-ray | It shows your bones |',
  ]) {
    assert.deepEqual(clues(text), expected, text);
  }
});

test('phrases stay whole, but a long run of words is a list', () => {
  assert.deepEqual(words('once upon a time'), ['once upon a time']);
  assert.deepEqual(words('ice cream, fish and chips'), ['ice cream', 'fish and chips']);
  assert.deepEqual(words('3 bears\ndon’t\nT-shirt'), ['3 bears', 'don’t', 'T-shirt']);
  assert.equal(words('because said people friend school\nwater again').length, 7);
});


