import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Store } from '../../src/session/store.js';
import { FakeStorage } from './support.js';

function openStore() {
  const storage = new FakeStorage();
  return { storage, store: new Store(() => storage) };
}

test('nothing is written over what a later version stored, whatever the format', () => {
  for (const [later, ours] of [
    ['{"version":2}', '{"version":1}'],
    ['{ "list": [], "version": 3 }', '{"version":2}'],
    ['[3,0]', '[2,0]'],
    ['{"version":1}', 'kind=daily'],
  ]) {
    const { storage, store } = openStore();
    storage.setItem('key', later);
    assert.equal(store.write('key', ours), 'later-version');
    assert.deepEqual([store.read('key'), store.unsaved('key')], [later, ours]);
  }
});

test('an earlier version, and damage, are written over', () => {
  for (const stored of ['{"version":1}', '{"version":3', '{"version":"x"}', 'null', '']) {
    const { storage, store } = openStore();
    storage.setItem('key', stored);
    assert.equal(store.write('key', '{"version":2}'), undefined);
    assert.equal(store.read('key'), '{"version":2}');
  }
});

test('what a full store refuses is remembered until a write works, and only that write is told to watchers', () => {
  const { storage, store } = openStore();
  const heard = [];
  store.watch((key) => heard.push(key));
  storage.isFull = true;
  assert.equal(store.write('a:1', 'first'), 'full');
  assert.deepEqual([store.read('a:1'), store.unsaved('a:1'), store.keys('a:')], [null, 'first', ['a:1']]);
  storage.isFull = false;
  store.write('a:1', 'second');
  assert.deepEqual([store.read('a:1'), store.unsaved('a:1'), heard], ['second', undefined, ['a:1']]);
});

test('a blocked store throws nothing', () => {
  const store = new Store(() => {
    throw new DOMException('Denied.', 'SecurityError');
  });
  assert.deepEqual([store.read('key'), store.keys(''), store.write('key', 'text')], [null, [], 'blocked']);
});
