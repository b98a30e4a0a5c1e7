import { describe, it } from 'node:test';
import { expect } from 'chai';
import { fillIn } from '../../../src/engine/errors.js';
import { plural } from '../../../src/i18n/plural.js';
import { findTranslation } from '../../../src/i18n/registry.js';
import { ENGLISH, formsOf, TRANSLATIONS } from './support.js';

/** `{Place}` is `{place}` with a capital. Any other change of case names no value. */
function placeholdersIn(text) {
  const names = text.match(/\{[^}]*\}/g) ?? [];
  return new Set(names.map((name) => name.replace(/^\{[A-Z](?=[a-z]*\})/, (start) => start.toLowerCase())));
}

/** A form that serves one number alone, as the Arabic dual does, may say it without digits. */
function impliesCount(lang, count) {
  const rules = new Intl.PluralRules(lang);
  const numbers = Array.from({ length: 200 }, (_, number) => number);
  return numbers.filter((number) => rules.select(number) === rules.select(count)).length === 1;
}

function faultsOfMessage(lang, english, message) {
  const wanted = placeholdersIn(english);
  const isCounted = wanted.delete('{count}');
  return formsOf(message).flatMap(({ count, text }) => {
    const found = placeholdersIn(text);
    const lacksCount = isCounted && !text.match(/\d+/g)?.includes(`${count}`) && !impliesCount(lang, count);
    return [
      ...(text.trim() ? [] : ['is empty']),
      ...(lacksCount ? [`lacks the count ${count}`] : []),
      ...[...wanted].filter((name) => !found.has(name)).map((name) => `lacks ${name}`),
      ...[...found].filter((name) => !wanted.has(name)).map((name) => `has ${name}`),
    ];
  });
}

function faultsOf({ lang, messages }, english) {
  return Object.keys({ ...english, ...messages }).flatMap((key) => {
    if (!(key in messages)) return `${key} is missing`;
    if (!(key in english)) return `${key} is unknown`;
    return [...new Set(faultsOfMessage(lang, english[key], messages[key]))].map((fault) => `${key} ${fault}`);
  });
}

function say(lang, key, values) {
  const message = findTranslation(lang).messages[key];
  return typeof message === 'function' ? message(values) : fillIn(message, values);
}

describe('the languages', () => {
  for (const translation of TRANSLATIONS) {
    it(`${translation.lang} has every message, and every placeholder in each plural form`, () => {
      expect(faultsOf(translation, ENGLISH)).to.eql([]);
    });
  }

  it('are held to a check that finds each kind of gap', () => {
    const english = { gone: 'Undo', blank: 'Redo', typo: '{Place}', cells: '{row}: {count} cells' };
    const messages = {
      blank: '',
      typo: '{plaec}',
      cells: plural('ar', { two: 'خانتان', few: '{row}: خانات', other: '{row}: {count} خانة' }),
      extra: 'نص',
    };
    expect(faultsOf({ lang: 'ar', messages }, english)).to.eql([
      'gone is missing',
      'blank is empty',
      'typo lacks {place}',
      'typo has {plaec}',
      'cells lacks {row}',
      'cells lacks the count 3',
      'extra is unknown',
    ]);
  });

  for (const [lang, phrases] of Object.entries({
    de: { 0: '0 Felder,', 1: '1 Feld,', 2: '2 Felder,' },
    es: { 0: '0 casillas,', 1: '1 casilla,', 2: '2 casillas,' },
    fr: { 0: '0 case,', 1: '1 case,', 2: '2 cases,' },
    ar: { 0: '0 خانة', 1: 'خانة واحدة', 2: 'خانتين', 3: '3 خانات', 11: '11 خانة', 103: '103 خانات' },
  })) {
    it(`${lang} counts cells by its own rules`, () => {
      for (const [count, phrase] of Object.entries(phrases))
        expect(say(lang, 'run-length', { count })).to.include(phrase);
    });
  }

  it('fr lets no line start with a mark, or end with an opening quote', () => {
    const forms = Object.values(findTranslation('fr').messages).flatMap(formsOf);
    expect(forms.filter(({ text }) => / [:;?!»]|« /.test(text))).to.eql([]);
  });

  it('ar keeps whatever it quotes from reordering the sentence', () => {
    const forms = Object.values(findTranslation('ar').messages).flatMap(formsOf);
    expect(forms.filter(({ text }) => /«\{|\}»/.test(text))).to.eql([]);
    expect(say('ar', 'bad-size', { found: '5 x' })).to.include('«\u20685 x\u2069»');
  });
});
