// A browser keeps a frame's storage apart from that of the same page in a tab, and Safari drops it when it quits. So a
// framed daily offers a tab of its own, and hands the progress over in the address's fragment, which no server sees.

const PARAMETER = 'music-grid-progress';
const HANDED_OVER = new RegExp(`[#&]${PARAMETER}=([^&]*)$`);

export function isInForeignFrame(view: Window | null): boolean {
  // A frame has no `frameElement` if the page around it is of another origin.
  return !!view && view.parent !== view && !view.frameElement;
}

export function ownTabAddress(address: string, progress: string): string {
  return `${address}${address.includes('#') ? '&' : '#'}${PARAMETER}=${progress}`;
}

/** The progress that an address hands over, and the address without it. */
export function readHandover(address: string): { progress: string; rest: string } | undefined {
  const match = HANDED_OVER.exec(address);
  return match ? { progress: match[1], rest: address.slice(0, match.index) } : undefined;
}
