/** `failed` leaves it to the player to copy the text. */
export type ShareOutcome = 'shared' | 'copied' | 'cancelled' | 'failed';

/** By the system's share sheet where there is one and the page may use it, else by the clipboard. */
export async function share(text: string): Promise<ShareOutcome> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/** The page's address without its query or fragment, which may be private, or may hold the answers. */
export function pageAddress(page: Document): string {
  const canonical = page.querySelector<HTMLLinkElement>('link[rel=canonical]');
  const address = canonical?.href || page.URL.replace(/[?#].*/, '');
  return /^https?:/.test(address) ? address : '';
}
