import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hideAnswer } from '../../../demo/src/shared/clues.js';

function assertClues(cases) {
  for (const [word, clue, expected = clue] of cases) assert.equal(hideAnswer(clue, word), expected);
}

test('the answer becomes a gap, however it is written', () => {
  assertClues([
    ['said', '“Said”, he said.', '“____”, he ____.'],
    ["don't", 'I don’t (know)', 'I ____ (know)'],
    ['C++', 'C++ or CC', '____ or CC'],
    ['Hello!', 'Say hello to her', 'Say ____ to her'],
    ['ice cream', 'An ice-cream van', 'An ____ van'],
    ['T-shirt', 'Two tshirts', 'Two ____'],
    ['cafe', 'A café in Paris', 'A ____ in Paris'],
    ['STRASSE', 'Die Straße ist lang', 'Die ____ ist lang'],
    ['ΘΑΛΑΣΣΑ', 'Η θάλασσα είναι μπλε', 'Η ____ είναι μπλε'],
    ['İNCİR', 'Tatlı bir incir', 'Tatlı bir ____'],
    ['さくら', 'サクラの花', '____の花'],
  ]);
});

test('it is hidden in scripts that have no spaces, or that join words', () => {
  assertClues([
    ['さくら', 'さくらがさいた', '____がさいた'],
    ['图书馆', '我去图书馆看书', '我去____看书'],
    ['도서관', '도서관에 가요', '____에 가요'],
    ['โรงเรียน', 'ฉันไปโรงเรียนทุกวัน', 'ฉันไป____ทุกวัน'],
    ['مدرسة', 'أذهب إلى المَدرسة', 'أذهب إلى ال____'],
    ['ספר', 'הספר שלי', 'ה____ שלי'],
    ['DNA', 'これはDNAです', 'これは____です'],
  ]);
});

test('a gap never strands a vowel sign', () => {
  assertClues([
    ['कमल', 'कमला का फूल', '____ का फूल'],
    ['कमल', 'कमल का फूल', '____ का फूल'],
  ]);
});

test('a gap takes the whole of a word that is built on it', () => {
  assertClues([
    ['friend', 'My friends and their friendship', 'My ____ and their ____'],
    ['run', 'She runs, and keeps running', 'She ____, and keeps ____'],
    ['make', 'I am making a cake', 'I am ____ a cake'],
    ['care', 'A careful carer who cared', 'A ____ ____ who ____'],
    ['lie', 'He lied, and is lying still', 'He ____, and is ____ still'],
    ['hop', 'It hopped, hoping to fly', 'It ____, hoping to fly'],
    ['bus', 'Two buses', 'Two ____'],
    ['baby', 'Two babies', 'Two ____'],
    ['happy', 'Not unhappy, but happier', 'Not ____, but ____'],
    ['Haus', 'Ein Haustier im Baumhaus', 'Ein ____ im ____'],
    ['дом', 'Я дома', 'Я ____'],
  ]);
});

test('a word that holds its letters by chance is left alone', () => {
  assertClues([
    ['cat', 'Its education is to catch mice'],
    ['care', 'A scared career in a car'],
    ['car', 'Caring for what he cares about'],
    ['the', 'A thing, then'],
    ['here', 'Not there'],
    ['ring', 'Worn during a wedding'],
    ['said', 'It was unsaid'],
    ['...', 'Wait...'],
  ]);
});
