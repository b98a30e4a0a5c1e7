// The ways in which text leaves the page: the share sheet, the clipboard and a file.

/** `failed` leaves it to the player to copy the text. */
export type ShareOutcome = 'shared' | 'copied' | 'cancelled' | 'failed';

/** Uses the system's share sheet where there is one and the page may use it, else the clipboard. */
export async function share(text: string): Promise<ShareOutcome> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    return (error as Error).name === 'AbortError' ? 'cancelled' : copy(text);
  }
}

export async function copy(text: string): Promise<ShareOutcome> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

export function download(text: string, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.download = fileName;
  link.click();
  // A browser may ask the player first, and reads the address only then.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The page's address without its query or fragment, which may be private, or may hold the answers. */
export function pageAddress(page: Document): string {
  const canonical = page.querySelector<HTMLLinkElement>('link[rel=canonical]');
  const address = canonical?.href || page.URL.replace(/[?#].*/, '');
  return /^https?:/.test(address) ? address : '';
}
