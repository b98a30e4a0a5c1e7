import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ownTabAddress, readHandover } from '../../src/daily/own-tab.js';
import { changeDay, closePanel, introduce, lessonPanel, showPanel } from '../../src/daily/ui-state.js';

const REGULAR = { hasResults: true, hasVisited: true, isInstalled: false, newLessons: ['pair'] };
const NEWCOMER = { ...REGULAR, hasResults: false, hasVisited: false };
const kindOf = (ui, arrival) => introduce(ui, arrival).panel?.kind;

test('a newcomer gets the offer to import in an app, then the warm-up, then the offer of lessons', () => {
  const inApp = { ...NEWCOMER, isInstalled: true };
  assert.equal(kindOf({}, inApp), 'import');
  assert.deepEqual(introduce(closePanel(introduce({}, inApp)), inApp).panel, lessonPanel('warm-up'));
  const finished = closePanel({ panel: { ...lessonPanel('warm-up', 3), verdict: 'right' } });
  assert.equal(kindOf(finished, { ...NEWCOMER, hasVisited: true }), 'lesson-offer');
  assert.equal(kindOf({}, { ...REGULAR, newLessons: [] }), undefined);
});

test('a player who skips a lesson is offered no other until another day', () => {
  const skipped = closePanel({ panel: lessonPanel('warm-up', 3) });
  assert.equal(kindOf(skipped, REGULAR), undefined);
  assert.equal(kindOf(changeDay(skipped), REGULAR), 'lesson-offer');
});

test('midnight closes only the panels that are about the day', () => {
  const kinds = ['menu', 'stats', 'calendar', 'lesson', 'result', 'give-up', 'lesson-offer'];
  assert.deepEqual(
    kinds.filter((kind) => changeDay(showPanel({}, { kind })).panel),
    ['menu', 'stats', 'calendar', 'lesson'],
  );
});

test('an address hands progress to a tab of its own, and is then as it was', () => {
  const progress = 'MusicGrid1,1Nk+ZZ=15cage7';
  for (const rest of ['https://example.org/embed.html?daily', 'https://example.org/#daily&levels=3']) {
    assert.deepEqual(readHandover(ownTabAddress(rest, progress)), { progress, rest });
    assert.equal(readHandover(rest), undefined);
  }
});
