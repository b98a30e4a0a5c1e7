import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readWordList } from '../../../demo/src/word-list/word-list.js';

const words = (text, answers) => readWordList(text, { answers }).entries.map(({ word }) => word);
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
  assert.deepEqual(words('Owls\nsaid\npeople', { 'line Owls': 'title' }), ['said', 'people']);
  assert.deepEqual(words('Happy New Year\nsaid\npeople', { 'line Happy New Year': 'word' }), [
    'Happy New Year',
    'said',
    'people',
  ]);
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

const read = (text, options) =>
  readWordList(text, options).entries.map(({ date, word, clue, unused }) =>
    [date, word, clue, ...unused].filter(Boolean).join(' | '),
  );
const guesses = (text, options) =>
  Object.fromEntries(readWordList(text, options).questions.map(({ id, chosen }) => [id, chosen]));
const FIDDLES = ['Violin | Four strings', 'Cello | Low and large'];

test('a word and its clue are found however they are parted, with no question', () => {
  for (const text of [
    'Violin- Four strings\nCello- Low and large',
    'Violin -Four strings\nCello … Low and large',
    'Violin;Four strings\nCello;Low and large',
    'Violin,Four strings\nCello,Low and large',
    'Answer,Clue\nViolin,Four strings\nCello,Low and large',
    'Clue\tAnswer\nFour strings\tViolin\nLow and large\tCello',
    'sep=;\r\nWort;Hinweis\r\n"Violin";"Four strings"\r\nCello;Low and large\r\n;\r\n',
    ',Violin,Four strings\n,Cello,Low and large',
    '1000. Violin: Four strings\nII. Cello: Low and large',
    'Question: Four strings\nAnswer: Violin\nQuestion: Low and large\nAnswer: Cello',
    'Word: Violin\nClue: Four strings\n\nWord: Cello\nClue: Low and large',
  ]) {
    assert.deepEqual([read(text), guesses(text)], [FIDDLES, {}], text);
  }
  assert.deepEqual(read('Geige;Vier Saiten\nZugabe;Noch einmal'), [
    'Geige | Vier Saiten',
    'Zugabe | Noch einmal',
  ]);
  assert.deepEqual(read('Cello,Strings: four\nViolin,Bow: one'), [
    'Cello | Strings: four',
    'Violin | Bow: one',
  ]);
  assert.deepEqual(read('towel 毛巾\ngo cycling 骑车'), ['towel | 毛巾', 'go cycling | 骑车']);
});

test('of three columns in any order, the third is shown as not used', () => {
  const rows = [
    ['Word', 'Clue', 'Level'],
    ['Violin', 'Four strings', 'easy'],
    ['Cello', 'Low and large', 'hard'],
    ['Drum', 'You hit it', ''],
  ];
  const expected = ['Violin | Four strings | easy', 'Cello | Low and large | hard', 'Drum | You hit it'];
  for (const order of ['012', '021', '102', '120', '201', '210']) {
    for (const delimiter of ['\t', ',', ';']) {
      const lines = rows.map((cells) => [...order].map((index) => cells[index]).join(delimiter));
      for (const text of [lines.join('\n'), lines.slice(1).join('\n')])
        assert.deepEqual(read(text), expected, text);
    }
  }
  assert.deepEqual(read('Word, Clue, Level\nViolin, "Four strings, a bow", 2'), [
    'Violin | Four strings, a bow | 2',
  ]);
  assert.deepEqual(read('geek;/ɡiː k/;A keen expert\nrash;/r æʃ/;Red spots'), [
    'geek | A keen expert | /ɡiː k/',
    'rash | Red spots | /r æʃ/',
  ]);
});

test('a length, a part of speech, a star or a line to write on is no part of the word', () => {
  assert.deepEqual(
    read('Violin (6): Four strings\nIce cream (3,5): Cold\nabate (v.) to lessen\nFour strings (5): Cello'),
    [
      'Violin | Four strings | (6)',
      'Ice cream | Cold | (3,5)',
      'abate | to lessen | (v.)',
      'Cello | Four strings | (5)',
    ],
  );
  assert.deepEqual(read('because ______\nsaid*'), ['because', 'said']);
});

test('brackets and slashes give each form of a word', () => {
  assert.deepEqual(
    words('accident(ally)\nwoman/women\ncolo(u)r\nequip (–ped, –ment)\nwool(len) hat\nAC/DC').join(),
    'accident,accidentally,woman,women,color,colour,equip,equipped,equipment,wool hat,woollen hat,AC/DC',
  );
});

test('a word, a space and a sentence are a word and its clue', () => {
  assert.deepEqual(read('said She said hello.\ndog\nice cream It is cold.'), [
    'said | She said hello.',
    'dog',
    'ice cream | It is cold.',
  ]);
  assert.deepEqual(read('abate to become less strong\nbrisk quick and energetic'), [
    'abate | to become less strong',
    'brisk | quick and energetic',
  ]);
});

test('where a list can be read in two ways the reader asks, and the answer stands', () => {
  for (const [text, id, guess, guessed, answer, answered] of [
    ['woman/women', 'slash', 'each', ['woman', 'women'], 'first', ['woman']],
    ['accident(ally)', 'endings', 'each', ['accident', 'accidentally'], 'first', ['accident']],
    ['car(pet)', 'brackets', 'clue', ['car | pet'], 'ending', ['car', 'carpet']],
    [
      'cat,chat\ndog,chien',
      'row',
      'words',
      ['cat', 'chat', 'dog', 'chien'],
      'clue',
      ['cat | chat', 'dog | chien'],
    ],
    ['Word\nsaid', 'line Word', 'nothing', ['said'], 'word', ['Word', 'said']],
    [
      'Front\tBack\nCello\tLow and large',
      'line Front Back',
      'nothing',
      [FIDDLES[1]],
      'word',
      ['Front | Back', FIDDLES[1]],
    ],
    [
      'Hello, Dolly: A show',
      'comma in Hello, Dolly',
      'phrase',
      ['Hello, Dolly | A show'],
      'words',
      ['Hello', 'Dolly | A show'],
    ],
    ['said She said so.', 'spaces', 'clue', ['said | She said so.'], 'phrase', ['said She said so']],
    [
      'Violin\nIt has four strings.\nDrum\nYou hit it.',
      'line-below',
      'clue',
      ['Violin | It has four strings.', 'Drum | You hit it.'],
      'word',
      ['Violin', 'It has four strings', 'Drum', 'You hit it'],
    ],
  ]) {
    assert.deepEqual([guesses(text)[id], read(text)], [guess, guessed], text);
    assert.deepEqual(read(text, { answers: { [id]: answer } }), answered, text);
  }
});

test('words that could be taken for headings or dates stay words', () => {
  for (const list of [
    ['answer', 'question', 'word'],
    ['May', '4 July', 'March'],
    ['mix', 'vivid', 'day'],
  ]) {
    for (const separator of ['\n', ', ', '; ']) assert.deepEqual(words(list.join(separator)), list);
  }
  assert.deepEqual(read('answer\treply\nbecause\tfor that reason'), [
    'answer | reply',
    'because | for that reason',
  ]);
  assert.deepEqual(read('4 July: At 9:30'), ['4 July | At 9:30']);
  assert.deepEqual(
    read('- date (a day)\n- rock and roll (loud music)\n- year (twelve months)\n- cat (a pet that purrs)')
      .length,
    4,
  );
});

const WITH_DATES = { firstDay: '2027-01-01' };

test('a date is read as people and spreadsheets write it', () => {
  for (const date of [
    '2027-01-14',
    '14 Jan 2027',
    'Jan 14',
    '14-Jan',
    '14-Jan-27',
    '14/01/2027',
    '1/14/27 0:00',
    '14.01.2027',
    'Thu 14 January',
    '14. Januar 2027',
  ]) {
    for (const text of [
      `${date} Waffle: Breakfast`,
      `${date}\tWaffle\tBreakfast`,
      `Word,Clue,Date\nWaffle,Breakfast,${date}`,
    ]) {
      assert.deepEqual(read(text, WITH_DATES), ['2027-01-14 | Waffle | Breakfast'], text);
    }
  }
  assert.deepEqual(read('Jan 14 Waffle: x', { firstDay: '2027-02-01' }), ['2028-01-14 | Waffle | x']);
  assert.deepEqual(read('4 July: A holiday', WITH_DATES), ['4 July | A holiday']);
  assert.deepEqual(read('Jan 14 Waffle: Breakfast'), ['Waffle | Breakfast | Jan 14']);
});

test('day and month are never guessed: another date settles their order, or the author does', () => {
  const text = '04/01/2027,Waffle,Good for breakfast';
  const dateOf = (list, answers) => readWordList(list, { ...WITH_DATES, answers }).entries[0].date;
  assert.deepEqual(guesses(text, WITH_DATES), { 'date-order': undefined });
  assert.match(readWordList(text, WITH_DATES).entries[0].problem, /whether the day or the month comes first/);
  assert.deepEqual(
    [dateOf(text), dateOf(text, { 'date-order': 'day' }), dateOf(text, { 'date-order': 'month' })],
    [undefined, '2027-01-04', '2027-04-01'],
  );
  assert.equal(dateOf(`${text}\n01/25/2027,Toast,Burnt at times`), '2027-04-01');
});

test('what cannot be read gets a message that names the cause', () => {
  for (const text of ['PK\x03\x04\0\0', '%PDF-1.7', '{\\rtf1 said}', '\n<!DOCTYPE html><p>said']) {
    assert.match(readWordList(text).problem, /not plain text.*CSV UTF-8/, text);
  }
  assert.match(readWordList('a'.repeat(200_001)).problem, /more than 200,000 characters/);
  const problemOf = (text) => readWordList(text, WITH_DATES).entries[0].problem;
  assert.match(problemOf('caf\ufffd: Coffee'), /letters were lost/);
  assert.match(problemOf('cafÃ©: Coffee'), /letters were lost/);
  assert.match(problemOf('30 Feb 2027 Violin: x'), /not a day in the calendar/);
  assert.match(problemOf('Date,Word,Clue\n46391,Violin,x'), /“46391” is not a date/);
});

test('every line is read by the list’s usual shape, with no question', () => {
  for (const [text, expected] of [
    [
      'Date,Word,Clue\n2027-01-14,Violin, Four strings\n2027-01-15,Encore,Once more',
      ['2027-01-14 | Violin | Four strings', '2027-01-15 | Encore | Once more'],
    ],
    ['Cello,Big, brown and low\nViolin,Four strings', ['Cello | Big, brown and low', FIDDLES[0]]],
    [
      'otter    River swimmer\nheron    Tall bird\nbadgers  Shy diggers',
      ['otter | River swimmer', 'heron | Tall bird', 'badgers | Shy diggers'],
    ],
    [
      '- otter\n  - a river swimmer\n- heron\n  - a tall bird',
      ['otter | a river swimmer', 'heron | a tall bird'],
    ],
    ['because /bɪˈkɒz/\nfriend /frend/', ['because | /bɪˈkɒz/', 'friend | /frend/']],
    [
      'geek /gi:k/ A keen expert\nrash /ræʃ/: Red spots',
      ['geek | A keen expert | /gi:k/', 'rash | Red spots | /ræʃ/'],
    ],
    ['because\nfriend\nChallenge words: necessary, rhythm', ['because', 'friend', 'necessary', 'rhythm']],
    [
      'because: It tells you why\nfriend: A pal\npeople',
      ['because | It tells you why', 'friend | A pal', 'people'],
    ],
    ['1. because\n2. ice cream\n3. people', ['because', 'ice cream', 'people']],
    [
      '4 July, said, people\n1984, because, friend',
      ['4 July', 'said', 'people', '1984', 'because', 'friend'],
    ],
    [
      'otter: A playful animal with thick brown fur, which lives in rivers and\neats fish all day long.\nheron: A bird',
      [
        'otter | A playful animal with thick brown fur, which lives in rivers and eats fish all day long.',
        'heron | A bird',
      ],
    ],
  ]) {
    assert.deepEqual([read(text, WITH_DATES), guesses(text, WITH_DATES)], [expected, {}], text);
  }
  assert.deepEqual(clues('because /bɪˈkɒz/'), [['because', '']]);
  assert.deepEqual(read('friend\n/frend/\nsaid\n/sed/ (v.)'), ['friend', 'said']);
});

test('a line that is unlike its neighbours is put to the author', () => {
  for (const [line, guess, guessed] of [
    ['Bonus: necessary', 'word', ['friend', 'Bonus | necessary']],
    ['Bonus:', 'nothing', ['friend']],
    ['said:', 'word', ['friend', 'said']],
    ['Red group', 'word', ['friend', 'Red group']],
    ['My friend is kind.', 'clue', ['friend | My friend is kind.']],
    ['Please practise these at home.', 'nothing', ['friend']],
    ['lost for words', 'nothing', ['friend']],
  ]) {
    const text = `because\nfriend\n${line}`;
    assert.deepEqual([guesses(text), read(text)], [{ [`line ${line}`]: guess }, ['because', ...guessed]]);
  }
  const answers = { 'line Bonus: necessary': 'label' };
  assert.deepEqual(words('because\nfriend\nBonus: necessary', answers), ['because', 'friend', 'necessary']);
});

test('days that head their words are put to the author, but a colon after every word is not', () => {
  const week = 'Monday:\nbecause: why\nsaid: spoke\nTuesday:\nfriend: pal\npeople: folk';
  assert.deepEqual(words(week), ['because', 'said', 'friend', 'people']);
  assert.deepEqual(guesses(week), { 'line Monday:': 'nothing', 'line Tuesday:': 'nothing' });
  assert.deepEqual(guesses('1. Because:\n2. Said:\n3. Friend:'), {});
  assert.deepEqual([words('Because:\nSaid:\nFriend:').length, guesses('Because:\nSaid:\nFriend:')], [3, {}]);
});

test('any row can be said to be a word, a clue for the word above, or nothing', () => {
  for (const text of ['because\nsaid\nspoke\npeople', 'Word,Clue\nbecause,\nsaid,\nspoke,\npeople,']) {
    const { id, chosen } = readWordList(text).rows.find((row) => row.text === 'spoke');
    const as = (role) => read(text, { answers: { [id]: role } });
    assert.equal(chosen, 'word');
    assert.deepEqual(as('clue'), ['because', 'said | spoke', 'people']);
    assert.deepEqual(as('nothing'), ['because', 'said', 'people']);
  }
  assert.deepEqual(words('said\nlost for words', { 'line lost for words': 'word' }), [
    'said',
    'lost for words',
  ]);
});

test('letters that a spreadsheet could not save, and headings alone, are named as the cause', () => {
  const lost = (text) => readWordList(text).entries.map(({ problem }) => /letters were lost/.test(problem));
  assert.deepEqual(lost('Gda?sk\nToru?\n??????\nLublin'), [true, true, true, false]);
  assert.deepEqual(lost('port: As at Gda?sk\nship: Does it float?'), [true, false]);
  assert.deepEqual(lost('who?\nwhat?'), [false, false]);
  for (const text of ['Word,Clue', 'Date;Word;Clue\r\n;;\r\n']) {
    assert.match(readWordList(text).problem, /only a row of headings/);
  }
});
