import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { MusicGrid, PARTS } from '../../dist/lib/element/index.js';
import { declaration, manifest, publicNames } from '../support/public-names.js';

const released = JSON.parse(readFileSync('test/fixtures/public-names.json'));
const names = await publicNames();
const without = (list, others = []) => list.filter((name) => !others.includes(name));
/** The built element without its comments, where the manifest's own words stand. */
const code = readdirSync('dist/lib/element', { recursive: true })
  .filter((file) => file.endsWith('.js') && file !== 'parts.js')
  .map((file) => readFileSync(`dist/lib/element/${file}`, 'utf8').replace(/\/\*[^]*?\*\//g, ''))
  .join('');
const found = (pattern) => [...new Set(Array.from(code.matchAll(pattern), (match) => match[1]))].sort();

test('no released name has disappeared', () => {
  for (const kind in released) assert.deepEqual(without(released[kind], names[kind]), [], kind);
});

test('each new public name is in test/fixtures/public-names.json', () => {
  for (const kind in names) assert.deepEqual(without(names[kind], released[kind]), [], kind);
});

test('the manifest is true of the element', () => {
  assert.deepEqual(
    manifest.modules.filter(({ path }) => !existsSync(path)),
    [],
  );
  assert.deepEqual(names.attributes.toSorted(), MusicGrid.observedAttributes.toSorted());
  assert.deepEqual(
    declaration.members.filter(({ name }) => !(name in MusicGrid.prototype || name in MusicGrid)),
    [],
  );
  assert.deepEqual(PARTS, names.cssParts);
  // The compiler lets the element raise only the events of this map.
  const typed = readFileSync('dist/lib/element/events.d.ts', 'utf8').match(/[\w-]+(?='?: CustomEvent)/g);
  assert.deepEqual(names.events.toSorted(), typed.toSorted());
  assert.deepEqual(names.cssProperties.toSorted(), found(/(--music-grid-[\w-]+)/g));
  assert.deepEqual(without(found(/part~?=['"]([\w-]+)/g), names.cssParts), []);
  assert.deepEqual(
    // The code counts out the parts of the symbols.
    names.cssParts.filter((name) => !new RegExp(`['"\` ]${name.replace(/\d+$/, '')}['"$]`).test(code)),
    [],
  );
});
