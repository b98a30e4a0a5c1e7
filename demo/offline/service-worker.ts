// The exported site's service worker. It serves one whole release from the store, whatever the host is doing.
// The browser installs the next worker in the background, and that one takes over only if all of its release arrives.
declare const self: ServiceWorkerGlobalScope;

/** Written by demo/export.mjs. */
declare const RELEASE: {
  /** The folder of this release's scripts and styles. No other release has the same. */
  readonly folder: string;
  readonly pages: readonly string[];
  /** The integrity hash of every other file, by its path. */
  readonly files: Readonly<Record<string, string>>;
};

const { scope } = self.registration;
/** Ends with the scope, since one origin may hold several copies of the site. */
const STORE = `music-grid-${RELEASE.folder}-${scope}`;

async function download(path: string): Promise<[string, Response]> {
  const response = await fetch(path, { cache: 'no-cache', integrity: RELEASE.files[path] });
  const body = await response.blob();
  // Some hosts add to each page, so a page is known by the folder that it names and not by a hash.
  const isOfRelease = path in RELEASE.files || (await body.text()).includes(RELEASE.folder);
  if (!response.ok || !isOfRelease) throw new Error(`The host does not have this release's ${path}.`);
  // A copy, because a browser refuses a page whose stored response was redirected.
  return [path, new Response(body, { headers: response.headers })];
}

async function storeRelease(): Promise<void> {
  const downloads = await Promise.all([...RELEASE.pages, ...Object.keys(RELEASE.files)].map(download));
  const store = await caches.open(STORE);
  await Promise.all(downloads.map(([path, response]) => store.put(path, response)));
  await self.skipWaiting();
}

/** The release before this one stays, for its open pages may yet load a script. */
async function dropOldReleases(): Promise<void> {
  const isOtherRelease = (name: string): boolean =>
    name !== STORE && /^(music-grid|workbox-precache)-/.test(name) && name.endsWith(scope);
  const others = (await caches.keys()).filter(isOtherRelease);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

async function respond(request: Request, path: string): Promise<Response> {
  // A page also answers to its name without ".html", and a script to the name under which others download it.
  for (const name of [path || 'index.html', `${path}.html`, `${RELEASE.folder}/${path}`]) {
    const stored = await caches.match(scope + name, { cacheName: STORE, ignoreVary: true });
    if (stored) return stored;
  }
  const ofEarlierRelease = path.startsWith('release-') && (await caches.match(request, { ignoreVary: true }));
  return ofEarlierRelease || fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(storeRelease()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim().then(dropOldReleases)));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  event.respondWith(respond(event.request, url.slice(scope.length).replace(/[?#].*/, '')));
});

export {};
