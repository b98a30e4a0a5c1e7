import { describe, it } from 'node:test';
import { expect } from 'chai';
import { plural } from '../../src/i18n/plural.js';
import { createTranslator } from '../../src/i18n/translator.js';

const ENGLISH = { and: '{first} and {last}', or: '{first} or {last}', wall: '{Place} is a wall.' };
const speaking = (lang, replacements = {}) =>
  createTranslator(ENGLISH, lang && { lang, direction: 'ltr', messages: {} }, replacements);

describe('a translator', () => {
  for (const [lang, all, any] of [
    [undefined, 'A, B and C', 'A or B'],
    ['de', 'A, B und C', 'A oder B'],
    ['es', 'A, B y C', 'A o B'],
    ['fr', 'A, B et C', 'A ou B'],
    ['ar', 'A وB وC', 'A أو B'],
  ]) {
    it(`joins lists as ${lang ?? 'English'} does`, () => {
      const { list } = speaking(lang);
      expect([list(['A', 'B', 'C']), list(['A', 'B'], 'or'), list([7])]).to.eql([all, any, '7']);
    });
  }

  it('joins lists with the page’s own word', () => {
    expect(speaking('de', { and: '{first} & {last}' }).list([1, 2, 3])).to.equal('1, 2 & 3');
  });

  it('gives {Name} a capital, and reads no placeholder inside a value', () => {
    expect(speaking()('wall', { place: 'étage {place}' })).to.equal('Étage {place} is a wall.');
  });
});

describe('plural', () => {
  it('picks the form by the language’s rules, and else `other`', () => {
    const message = plural('pl', { one: '{count} pole', few: '{count} pola', other: '{count} pól' });
    expect([1, 3, 5, 22].map((count) => message({ count }))).to.eql(['1 pole', '3 pola', '5 pól', '22 pola']);
  });
});
