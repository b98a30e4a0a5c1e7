// Gathers the licences that must go with the built scripts.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import license from 'rollup-plugin-license';

export const LICENSES = 'THIRD-PARTY-LICENSES.txt';

/** The engine keeps this list in its own source, so no bundler would find its licence. */
const RUDE_WORDS = `The words that a generated board must not spell are adapted from the "List of Dirty, Naughty,
Obscene, and Otherwise Bad Words", (c) 2012-2020 Shutterstock, Inc., as published in naughty-words 1.2.0:
https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words
Words were selected from it, others were added, and the result is stored encoded.

It is licensed, as is and without warranties, under the Creative Commons Attribution 4.0 International
License (CC BY 4.0): https://creativecommons.org/licenses/by/4.0/`;

const licenseSection = (name, text) => `== ${name} ==\n\n${text.trim()}\n\n`;

/** Rollup plugins that keep one file in `folder` with the licence of every library in the bundles that use them. */
export function licensePlugins(folder) {
  const texts = new Map([
    ['music-grid', readFileSync('LICENSE', 'utf8')],
    ['naughty-words', RUDE_WORDS],
  ]);
  const collect = (libraries) => {
    for (const { name, licenseText } of libraries) {
      if (!licenseText) throw new Error(`${name} is bundled, and has no licence file to pass on.`);
      texts.set(name, licenseText);
    }
  };
  const writeBundle = () => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${LICENSES}`, [...texts].map((entry) => licenseSection(...entry)).join(''));
  };
  return () => [license({ thirdParty: { output: collect } }), { name: 'license-file', writeBundle }];
}
