import { aTimeout, expect, waitUntil } from '@open-wc/testing';
import { mount } from '../support/element.js';

describe('the clock of a begun game', () => {
  it('stands while the board is out of the window, and runs on when it is back', async () => {
    const grid = await mount({}, '<div style="height:300vh"></div><slot></slot>');
    const isRunning = async () => {
      const before = grid.elapsedMs;
      await aTimeout(30);
      return grid.elapsedMs > before;
    };
    grid.scrollIntoView();
    grid.place(0, 0, 'I');
    await waitUntil(isRunning, 'it runs', { timeout: 10_000 });
    scrollTo(0, 0);
    await waitUntil(async () => !(await isRunning()), 'it stands', { timeout: 10_000 });
    expect(grid.paused).to.equal(false);
    grid.scrollIntoView();
    await waitUntil(isRunning, 'it runs again', { timeout: 10_000 });
  });
});
