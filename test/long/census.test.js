import assert from 'node:assert/strict';
import { test } from 'node:test';
import { census, KNOWN_CENSUS } from '../support/census.js';

for (const [givens, known] of Object.entries(KNOWN_CENSUS)) {
  test(`every set of ${givens} givens on 5×5`, () => assert.deepEqual(census(Number(givens), true), known));
}
