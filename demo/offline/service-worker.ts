// The exported site's service worker. Workbox keeps a copy of one whole release, and replaces it with the next.
// The copy is only a fallback: a page comes from the network whenever that answers, so it is never stale.
import type { RouteHandlerCallbackOptions } from 'workbox-core';
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

/** With one bar of signal a request may neither answer nor fail. A player waits this long for the page. */
const PATIENCE_MS = 3000;

const release = new PrecacheController();
// workbox-build writes the list of the site's files here, each with a hash of its content.
release.precache(self.__WB_MANIFEST);
const offlineCopy = new PrecacheRoute(release, { ignoreURLParametersMatching: [/.*/] });

/** A page that came from the copy gets its scripts there too: at once, and of the same release. */
const pagesFromCopy = new Set<string>();

/** Another site's frame must show what is published now, however slow the network is. */
const isEmbedPage = (url: URL): boolean => /\/embed(\.html)?$/.test(url.pathname);

/** Gives nothing if the network fails. `no-cache` asks the host again, whatever headers it sent before. */
const fromNetwork = (request: Request): Promise<Response | undefined> =>
  fetch(request, { cache: 'no-cache' }).catch(() => undefined);

async function loadPage(options: RouteHandlerCallbackOptions): Promise<Response> {
  const attempts = [fromNetwork(options.request)];
  if (!isEmbedPage(options.url)) attempts.push(new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)));
  const response = await Promise.race(attempts);
  if (response) return response;
  pagesFromCopy.add((options.event as FetchEvent).resultingClientId);
  return offlineCopy.handler.handle(options);
}

async function loadFileForPage(options: RouteHandlerCallbackOptions): Promise<Response> {
  if (pagesFromCopy.has((options.event as FetchEvent).clientId)) return offlineCopy.handler.handle(options);
  return (await fromNetwork(options.request)) ?? offlineCopy.handler.handle(options);
}

registerRoute(offlineCopy.match, (options) =>
  options.request.mode === 'navigate' ? loadPage(options) : loadFileForPage(options),
);

// A new release becomes the offline copy as soon as all of it is here. Open pages run on as they are.
self.addEventListener('install', () => void self.skipWaiting());
