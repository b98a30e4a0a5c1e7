// Copies the built demo, without its sources, to dist/site.
import { cpSync, rmSync } from 'node:fs';
import { basename } from 'node:path';

const site = new URL('../dist/site', import.meta.url);
rmSync(site, { recursive: true, force: true });
cpSync(new URL('.', import.meta.url), site, {
  recursive: true,
  filter: (path) => !/^(src|pages)$|\.(mjs|json)$/.test(basename(path)),
});
console.log('The site is in dist/site. It works under any path of any static host.');
