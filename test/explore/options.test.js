import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { disjointQueens, fillBoard, MAX_SIZE } from 'music-grid/explore';

for (const search of [fillBoard, disjointQueens]) {
  describe(search.name, () => {
    test('refuses a size that is no whole number in range', async () => {
      for (const size of [0, -1, 2.5, MAX_SIZE + 1, 1e9, NaN, Infinity, '8', 8n, null, undefined, [8]]) {
        await assert.rejects(search(size), {
          name: 'RangeError',
          code: 'bad-size',
          message: /from 1 to 256/,
        });
      }
    });

    test('refuses options that cannot be used', async () => {
      for (const workLimit of [0, -5, 1.5, NaN, '100']) {
        await assert.rejects(search(8, { workLimit }), { code: 'bad-limit' });
      }
      await assert.rejects(search(8, { signal: new AbortController() }), { code: 'bad-option' });
      await assert.rejects(search(8, { onProgress: true }), { code: 'bad-option' });
    });

    test('rejects with the reason of a signal that is already aborted', async () => {
      const reason = new Error('No longer wanted');
      for (const size of [5, 27, 54])
        await assert.rejects(search(size, { signal: AbortSignal.abort(reason) }), reason);
    });

    test('lets a timer abort an endless search, and does no more work after it', async () => {
      const controller = new AbortController();
      const { signal } = controller;
      const abortedAtReport = [];
      const onProgress = () => {
        if (abortedAtReport.push(signal.aborted) === 3) setTimeout(() => controller.abort());
      };
      await assert.rejects(search(27, { signal, onProgress, workLimit: Infinity }), { name: 'AbortError' });
      assert.deepEqual(new Set(abortedAtReport), new Set([false]));
    });

    test('reports progress that only grows, up to the work limit', async () => {
      const reports = [];
      await search(15, { workLimit: 200_000, onProgress: (progress) => reports.push(progress) });
      assert.ok(reports.length > 2);
      for (const key of ['nodes', 'placed']) {
        const values = reports.map((report) => report[key]);
        assert.deepEqual(
          values,
          values.toSorted((a, b) => a - b),
        );
        assert.ok(values.at(-1) > 0);
      }
      assert.ok(reports.every(({ nodes, workLimit }) => workLimit === 200_000 && nodes <= workLimit));
    });
  });
}
