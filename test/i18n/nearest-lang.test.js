import { expect, fixture, nextFrame } from '@open-wc/testing';
import { registerTranslation } from '../../src/i18n/registry.js';
import '../../src/i18n/locales/ar.js';
import '../../src/i18n/locales/de.js';
import '../../src/i18n/locales/fr.js';
import { hostPage, mount, part, set, status } from '../support/element.js';

async function stepLabel(grid) {
  await nextFrame();
  await grid.updateComplete;
  return part(grid, 'step').textContent;
}

describe('the language', () => {
  for (const [lang, label] of [
    ['de', 'Schritt'],
    ['de-AT', 'Schritt'],
    ['DE-ch-1996', 'Schritt'],
    ['de_DE', 'Schritt'],
    ['den', 'Step'],
    ['ja', 'Step'],
    ['not a tag', 'Step'],
    ['', 'Step'],
  ]) {
    it(`of lang="${lang}" inside a French page says ${label}`, async () => {
      const grid = await mount({}, `<div lang="fr"><div lang="${lang}"><slot></slot></div></div>`);
      expect(await stepLabel(grid)).to.equal(label);
    });
  }

  it('follows lang as it changes, in what is on show too, and keeps the game', async () => {
    const grid = await mount({ muted: '' }, '<div lang="de"><slot></slot></div>');
    grid.place(0, 0, 'I');
    grid.place(0, 1, 'M');
    const { value } = grid;
    grid.parentElement.lang = 'fr';
    expect(await stepLabel(grid)).to.equal('Étape');
    expect(status(grid)).to.equal('M est déjà sur cette ligne (ligne 1, colonne 5).');
    grid.lang = 'de';
    expect(await stepLabel(grid)).to.equal('Schritt');
    expect(status(grid)).to.equal('M steht schon in dieser Zeile (Zeile 1, Spalte 5).');
    grid.removeAttribute('lang');
    expect([await stepLabel(grid), grid.value]).to.eql(['Étape', value]);
  });

  it('reaches through shadow roots, and follows the element when it moves', async () => {
    const grid = await mount();
    const outer = await fixture('<div lang="de"></div>');
    const inner = outer.attachShadow({ mode: 'closed' }).appendChild(document.createElement('div'));
    inner.attachShadow({ mode: 'open' }).append(grid);
    expect(await stepLabel(grid)).to.equal('Schritt');
    outer.lang = 'fr';
    expect(await stepLabel(grid)).to.equal('Étape');
    inner.lang = 'de';
    expect(await stepLabel(grid)).to.equal('Schritt');
  });

  it('stops running right to left when Arabic is left', async () => {
    const grid = await mount({ lang: 'ar-EG' });
    const direction = () => getComputedStyle(part(grid, 'rule')).direction;
    expect(direction()).to.equal('rtl');
    grid.lang = 'en';
    expect([await stepLabel(grid), direction()]).to.eql(['Step', 'ltr']);
  });

  it('gives way to messages, key by key, until they are taken back', async () => {
    const grid = await mount({ lang: 'de' });
    await set(grid, { messages: { step: 'Tipp' } });
    expect([await stepLabel(grid), grid.messages.notes]).to.eql(['Tipp', 'Notizen']);
    grid.lang = 'fr';
    expect([await stepLabel(grid), grid.messages.undo]).to.eql(['Tipp', 'Annuler']);
    await set(grid, { messages: null });
    expect(await stepLabel(grid)).to.equal('Étape');
  });

  it('prefers a region’s own translation, and fills its gaps with English', async () => {
    const grid = await mount({ lang: 'de-LU' });
    registerTranslation({ lang: 'de-LU', direction: 'ltr', messages: { step: 'Schrëtt' } });
    expect([await stepLabel(grid), grid.messages.notes]).to.eql(['Schrëtt', 'Notes']);
  });

  for (const modules of [
    ['i18n/locales/de', 'register'],
    ['register', 'i18n/locales/de'],
  ]) {
    it(`is spoken after importing ${modules.join(', then ')}`, async () => {
      const page = await hostPage('<music-grid lang="de"></music-grid>');
      for (const name of modules) {
        await page.eval(`import('${location.origin}/src/${name}.ts')`);
        await page.grid.updateComplete;
      }
      expect([await stepLabel(page.grid), page.errors]).to.eql(['Schritt', []]);
    });
  }
});
