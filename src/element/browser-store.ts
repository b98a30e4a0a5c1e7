import { Store } from '../session/store.js';

/** Shared by every element and page script of one bundle, so that they see each other's writes. */
export const localStore = new Store(() => localStorage);

/** What lasts only as long as this tab. */
export const tabStore = new Store(() => sessionStorage);
