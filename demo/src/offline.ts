// Lets the front page open with no network, and brings a new release to an app that is never closed.

/** A player who comes back after this long is on a new visit. One who was picking a file or sharing is not. */
const NEW_VISIT_AFTER_MS = 60 * 60 * 1000;

function isGameUnderWay(): boolean {
  const dailyGrids =
    document.querySelector('music-grid-daily')?.shadowRoot?.querySelectorAll('music-grid') ?? [];
  return [...dailyGrids, ...document.querySelectorAll('music-grid')].some(
    (grid) => grid.elapsedMs > 0 && !grid.solved,
  );
}

/** Resolves when the host's newest release is in the store, or has failed to arrive. */
async function fetchNewRelease(registration: ServiceWorkerRegistration): Promise<void> {
  // With no network the check fails, and the next visit tries again.
  await registration.update().catch(() => undefined);
  const worker = registration.installing ?? registration.waiting;
  while (worker && worker !== registration.active && worker.state !== 'redundant') {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
}

/** A phone resumes an installed app for weeks without loading its page again. */
async function reloadForNewReleases(): Promise<void> {
  const { controller, ready } = navigator.serviceWorker;
  const registration = await ready;
  // On a first visit no worker served the page, and the first one stores the release that is running.
  const ownWorker = controller ?? registration.active;
  let hiddenAt = Date.now();
  document.addEventListener('visibilitychange', async () => {
    if (document.hidden) hiddenAt = Date.now();
    if (Date.now() - hiddenAt < NEW_VISIT_AFTER_MS) return;
    await fetchNewRelease(registration);
    if (registration.active !== ownWorker && !isGameUnderWay()) location.reload();
  });
}

// There is no service worker over plain HTTP, or where the browser blocks storage. The site then works online.
navigator.serviceWorker?.register('service-worker.js').then(reloadForNewReleases, console.warn);
