// A Rollup plugin that writes the site's pages: each demo/pages/NAME.html to demo/NAME.html, and the manual.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { ASSETS, manualPages } from './manual/manual.mjs';

const SOURCES = 'demo/pages';

const pagesIn = (folder) => readdirSync(folder).filter((file) => file.endsWith('.html'));

function assemble(name, html) {
  const link = `<a href="${name.replace(/^manual-.*/, 'manual.html')}"`;
  return html
    .replace(/<!-- include (\S+) -->/g, (_comment, file) =>
      readFileSync(`${SOURCES}/${file}`, 'utf8').trim().replace(`${link}>`, `${link} aria-current="page">`),
    )
    .replace('\n', `\n<!-- Built from ${SOURCES} or docs: edit the file there. -->\n`);
}

export const pages = {
  name: 'pages',
  buildStart() {
    for (const path of [SOURCES, 'demo/manual', 'docs', 'README.md', 'CHANGELOG.md']) this.addWatchFile(path);
  },
  writeBundle() {
    for (const name of pagesIn('demo')) rmSync(`demo/${name}`);
    cpSync('docs', `demo/${ASSETS}`, { recursive: true, filter: (path) => !/\.(md|mjs)$/.test(path) });
    const ownPages = pagesIn(SOURCES).map((name) => [name, readFileSync(`${SOURCES}/${name}`, 'utf8')]);
    for (const [name, html] of [...ownPages, ...Object.entries(manualPages())]) {
      writeFileSync(`demo/${name}`, assemble(name, html));
    }
  },
};
