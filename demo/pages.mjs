// A Rollup plugin that writes each demo/pages/NAME.html to demo/NAME.html, with its includes filled in.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const SOURCES = 'demo/pages';

function assemble(name) {
  return readFileSync(`${SOURCES}/${name}`, 'utf8')
    .replace(/<!-- include (\S+) -->/g, (_comment, file) =>
      readFileSync(`${SOURCES}/${file}`, 'utf8')
        .trim()
        .replace(`<a href="${name}">`, `<a href="${name}" aria-current="page">`),
    )
    .replace('\n', `\n<!-- Built from ${SOURCES}/${name}: edit that file. -->\n`);
}

export const pages = {
  name: 'pages',
  buildStart() {
    this.addWatchFile(SOURCES);
  },
  writeBundle() {
    for (const name of readdirSync(SOURCES).filter((file) => file.endsWith('.html'))) {
      writeFileSync(`demo/${name}`, assemble(name));
    }
  },
};
