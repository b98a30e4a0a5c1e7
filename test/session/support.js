// A browser without a browser: one storage area and one clock, and tabs that each hold a session.
import { writeGrid } from '../../src/engine/text/grid-text.js';
import { runToEnd } from '../../src/engine/work.js';
import { undo } from '../../src/game/history.js';
import { PendingPosition } from '../../src/session/pending-position.js';
import { Session } from '../../src/session/session.js';
import { Store } from '../../src/session/store.js';

const DAY_MS = 86_400_000;
const NO_SETTINGS = Object.fromEntries(
  ['symbols', 'word', 'size', 'givens', 'rings', 'difficulty', 'level', 'seed', 'locale'].map((name) => [
    name,
    null,
  ]),
);

export class FakeStorage {
  items = new Map();
  isFull = false;
  writes = 0;

  get length() {
    return this.items.size;
  }

  key = (index) => [...this.items.keys()][index] ?? null;
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);

  setItem(key, text) {
    this.writes++;
    if (this.isFull) throw new DOMException('The store is full.', 'QuotaExceededError');
    this.items.set(key, text);
  }
}

export class FakeClock {
  time = Date.UTC(2027, 2, 1, 12);
  now = () => this.time;
  steady = () => this.time;
  today = () => new Date(this.time).toISOString().slice(0, 10);

  passMidnight() {
    this.time += DAY_MS;
  }
}

export class Browser {
  storage = new FakeStorage();
  clock = new FakeClock();

  openTab(settings = {}, options = {}, tabStorage = new FakeStorage()) {
    return new Tab(this, settings, options, tabStorage).update();
  }
}

class Tab {
  events = [];
  /** While this is set, a search does not finish until `finishSearch`. */
  isSlow = false;
  #finishSearch;

  constructor(browser, settings, options, tabStorage) {
    Object.assign(this, { browser, settings, tabStorage });
    this.options = {
      persist: '',
      hintLevel: 'none',
      allowsClashes: true,
      showsTimer: false,
      offersNew: true,
      ...options,
    };
    this.store = new Store(() => browser.storage);
    this.session = new Session({
      store: this.store,
      tabStore: new Store(() => tabStorage),
      clock: browser.clock,
      job: {
        start: (task, finish) => {
          this.#finishSearch = () => finish(runToEnd(task));
          if (!this.isSlow) this.finishSearch();
        },
        cancel: () => (this.#finishSearch = undefined),
      },
      pagePath: () => '/',
      options: () => this.options,
      notify: (event) => this.events.push(event),
    });
    this.position = new PendingPosition(this.session);
    this.session.setVisible(true);
  }

  finishSearch() {
    const finish = this.#finishSearch;
    this.#finishSearch = undefined;
    finish?.();
  }

  /** What the element does when a page reads one of its properties. */
  read() {
    this.session.applySettings({ ...NO_SETTINGS, ...this.settings });
    this.position.load();
    return this.session.game && writeGrid(this.session.game.board);
  }

  /** What the element does before it draws. */
  update() {
    this.read();
    this.session.save();
    return this;
  }

  reload() {
    this.session.setVisible(false);
    this.session.save();
    return this.browser.openTab(this.settings, this.options, this.tabStorage);
  }

  /** Lets time pass with the device awake. */
  wait(seconds) {
    for (let second = 0; second < seconds; second++) {
      this.browser.clock.time += 1000;
      this.session.tick();
    }
  }

  eventsOf(type) {
    return this.events.filter((event) => event.type === type);
  }
}

/** The game, and each state that undo leads back to. */
export function* statesInReach(game) {
  for (; game.past.length > 0; game = undo(game)) yield game;
  yield game;
}
