import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';

const linter = new ESLint();
async function brokenRules(code, file) {
  const [{ messages }] = await linter.lintText(code, { filePath: `src/${file}.ts` });
  return messages.map(({ ruleId }) => ruleId);
}

test('the linter holds the direction of imports', async () => {
  for (const [file, target, allowed] of [
    ['engine/probe', '../game/game.js', false],
    ['engine/probe', 'lit', false],
    ['engine/board/probe', '../../game/game.js', false],
    ['engine/board/probe', '../text/grid-text.js', true],
    ['game/probe', '../element/play.js', false],
    ['game/probe', '../language/index.js', false],
    ['game/probe', '../engine/board/board.js', true],
    ['explore/probe', '../game/game.js', false],
    ['element/probe', '../explore/index.js', false],
    ['element/views/probe', '../../daily/index.js', false],
    ['element/views/probe', 'lit/decorators.js', true],
    ['daily/probe', '../explore/index.js', false],
    ['session/probe', 'lit', false],
    ['session/probe', '../element/index.js', false],
    ['authoring/probe', '../game/game.js', false],
    ['daily/views/probe', '../../element/index.js', true],
    ['locales/probe', '../element/index.js', false],
    ['locales/probe', '../language/index.js', true],
  ]) {
    const broken = await brokenRules(`import '${target}';`, file);
    assert.deepEqual(broken, allowed ? [] : ['project/layers'], `${file} importing ${target}`);
  }
});

test('the linter refuses a circle of imports', async () => {
  assert.deepEqual(await brokenRules("import './index.js';", 'engine/probe'), []);
  const broken = await brokenRules("import './index.js';", 'engine/errors');
  assert.deepEqual(new Set(broken), new Set(['project/no-import-circle']));
});

test('the linter refuses an assignment inside an expression', async () => {
  const lint = (body) =>
    brokenRules(`export function count(tally: { n: number }): void { ${body} }`, 'game/probe');
  assert.deepEqual(await lint('tally.n = 1;'), []);
  assert.deepEqual(await lint('String((tally.n = 1));'), ['no-restricted-syntax']);
});
