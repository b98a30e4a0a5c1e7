// While you develop, the service worker handles no request, so that no file is ever stale. This one also takes
// over from a real one that was served at the same address. `npm run site` exports the real one in its place.
self.addEventListener('install', () => self.skipWaiting());
