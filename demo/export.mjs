// Writes the built demo, without its sources and with its service worker, to dist/site.
import { appendFileSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { injectManifest } from 'workbox-build';
import { LICENSES, licenseSection } from './licenses.mjs';

const SOURCES = /^(src|pages|offline|tsconfig\.json|.*\.mjs)$/;

/** Gives `folder` a service worker for the files that it now holds. */
export async function addServiceWorker(folder) {
  const worker = `${folder}/service-worker.js`;
  await build({
    entryPoints: ['demo/offline/service-worker.ts'],
    outfile: worker,
    bundle: true,
    minify: true,
    define: { 'process.env.NODE_ENV': '"production"' },
    banner: { js: `/*! music-grid, and Workbox (c) 2018 Google LLC: MIT licence. See build/${LICENSES}. */` },
  });
  const { warnings } = await injectManifest({
    swSrc: worker,
    swDest: worker,
    globDirectory: folder,
    globPatterns: ['**/*'],
    globIgnores: ['**/*.map'],
  });
  if (warnings.length) throw new Error(warnings.join('\n'));
}

export async function exportSite(folder) {
  rmSync(folder, { recursive: true, force: true });
  cpSync('demo', folder, { recursive: true, filter: (path) => !SOURCES.test(relative('demo', path)) });
  const workboxLicense = readFileSync('node_modules/workbox-core/LICENSE', 'utf8');
  appendFileSync(`${folder}/build/${LICENSES}`, licenseSection('workbox', workboxLicense));
  await addServiceWorker(folder);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await exportSite('dist/site');
  console.log('The site is in dist/site. It works under any path of any static host.');
}
