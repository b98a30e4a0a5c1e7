// Lets the front page open with no network, and brings a new release to an app that is never closed.

/** A player who comes back after this long is on a new visit. One who was picking a file or sharing is not. */
const NEW_VISIT_AFTER_MS = 60 * 60 * 1000;

function isGameUnderWay(): boolean {
  const dailyGrid = document.querySelector('music-grid-daily')?.shadowRoot?.querySelector('music-grid');
  const grids = [dailyGrid, ...document.querySelectorAll('music-grid')];
  return grids.some((grid) => grid && grid.elapsedMs > 0 && !grid.solved);
}

/** A phone resumes an installed app for weeks without loading its page again. */
function reloadForNewReleases(registration: ServiceWorkerRegistration): void {
  let hasNewRelease = false;
  let hiddenAt = Date.now();
  registration.addEventListener('updatefound', () => {
    // With no active worker this is the first visit, and the release is the one that is running.
    hasNewRelease = registration.active !== null;
  });
  document.addEventListener('visibilitychange', async () => {
    if (document.hidden) hiddenAt = Date.now();
    if (Date.now() - hiddenAt < NEW_VISIT_AFTER_MS) return;
    // With no network the check fails, and the next visit tries again.
    await registration.update().catch(() => undefined);
    if ((hasNewRelease || registration.installing) && !isGameUnderWay()) location.reload();
  });
}

// There is no service worker over plain HTTP, or where the browser blocks storage. The site then works online.
navigator.serviceWorker?.register('service-worker.js').then(reloadForNewReleases, console.warn);
