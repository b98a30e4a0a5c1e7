// Writes the built demo, without its sources and with its service worker, to dist/site.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const SOURCES = /^(src|pages|offline|manual)\/|^tsconfig\.json$|^service-worker\.js$|\.mjs$/;
const SCRIPTS_AND_STYLES = /\.(js|js\.map|css)$/;
/** What others download or link. These keep their names, beside the copy that the pages use. */
const LINKED = /^build\/(music-grid|locales\/)|^themes\.css$/;
/** A player's phone is spared the source maps, and the manual's pictures and examples. */
const NOT_STORED = /\.map$|^build\/manual\//;

const hashOf = (content, encoding) => createHash('sha256').update(content).digest(encoding);

/**
 * The pages load their scripts and styles from a folder that is named for the release. So no cache, the browser's
 * or the host's, can give a page the script of another release.
 */
export async function exportSite(site, demo = 'demo') {
  const read = (path) => readFileSync(`${demo}/${path}`);
  const paths = readdirSync(demo, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => !SOURCES.test(path) && statSync(`${demo}/${path}`).isFile())
    .sort();
  const folder = `release-${hashOf(Buffer.concat(paths.map(read)), 'hex').slice(0, 10)}`;
  const release = { folder, pages: [], files: {} };

  rmSync(site, { recursive: true, force: true });
  for (const path of paths) {
    const target = SCRIPTS_AND_STYLES.test(path) ? `${folder}/${path}` : path;
    cpSync(`${demo}/${path}`, `${site}/${target}`);
    if (LINKED.test(path)) cpSync(`${demo}/${path}`, `${site}/${path}`);
    if (NOT_STORED.test(path)) continue;
    if (path.endsWith('.html')) {
      const scriptOrStyle = /(?<=<(?:script|link)\s[^>]*(?:src|href)=")[^":]+\.(?:js|css)"/g;
      writeFileSync(`${site}/${path}`, `${read(path)}`.replace(scriptOrStyle, `${folder}/$&`));
      release.pages.push(path);
    } else {
      release.files[target] = `sha256-${hashOf(read(path), 'base64')}`;
    }
  }
  await build({
    entryPoints: ['demo/offline/service-worker.ts'],
    outfile: `${site}/service-worker.js`,
    bundle: true,
    define: { RELEASE: JSON.stringify(release) },
    banner: { js: `/*! music-grid ${JSON.parse(readFileSync('package.json')).version}: MIT licence. */` },
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await exportSite('dist/site');
  console.log('The site is in dist/site. It works under any path of any static host.');
}
