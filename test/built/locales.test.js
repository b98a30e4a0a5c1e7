import { expect } from '@open-wc/testing';
import { hostPage, part } from '../support/element.js';

const script = (file) => `<script src="${file}.js"></script>`;

describe('a built language, on a page with no charset,', () => {
  for (const [lang, label] of Object.entries({ de: 'Löschen', es: 'Borrar', fr: 'Effacer', ar: 'مسح' })) {
    for (const files of [
      [`locales/${lang}`, 'music-grid'],
      ['music-grid', `locales/${lang}`],
    ]) {
      it(`is spoken after ${files.join(', then ')}`, async () => {
        const page = await hostPage(`<music-grid lang="${lang}"></music-grid>${files.map(script).join('')}`);
        expect([part(page.grid, 'eraser').getAttribute('aria-label'), page.errors]).to.eql([label, []]);
      });
    }
  }
});
