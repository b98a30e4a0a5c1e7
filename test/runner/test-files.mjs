// Finds the test files, and says where each one runs.
import { readdirSync, readFileSync } from 'node:fs';

/** Every `*.test.js` under `folder`, as a path from the project's root. */
export function testFilesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.test.js'))
    .map((file) => `${folder}/${file}`.replaceAll('\\', '/'))
    .sort();
}

/** A file that imports `node:test` runs in Node. Any other runs in a browser, under Web Test Runner. */
export const runsInNode = (file) => /from 'node:test'/.test(readFileSync(file, 'utf8'));

/** These are about the files that ship, so they get the build where the others get the source. */
export const testsTheBuild = (file) => /^test\/(built\/|release\/|package\/|element\/host-)/.test(file);

/** A test of pure logic needs no browser and no build. */
export const testsLogic = (file) => runsInNode(file) && !/^test\/(pages|release|package|long)\//.test(file);

/**
 * Firefox and WebKit run only what can differ from one engine to the next. A browser test joins them by
 * having one of these in its path.
 */
const DIFFERS_BETWEEN_ENGINES = {
  input: ['keyboard', 'pointer', 'input'],
  layout: ['drawing', 'layout', 'host-pages'],
  forms: ['form', 'host-citizen'],
  storage: ['persist', 'keeping-work', 'storage'],
  goldenSeeds: ['engine/browser/', 'seeds'],
};

export function runsIn(browser, file) {
  const words = Object.values(DIFFERS_BETWEEN_ENGINES).flat();
  return browser === 'chromium' || words.some((word) => file.includes(word));
}

/** What `npm test` runs. The other two folders have commands of their own. */
export const SUITE = testFilesIn('test').filter((file) => !/^test\/(long|package)\//.test(file));
