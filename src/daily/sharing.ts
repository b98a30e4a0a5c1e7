// The buttons that share a result, and that take a player's progress out of the page or bring it in.
import { MAX_PROGRESS_LENGTH } from '../formats/saved-progress.js';
import { ownTabAddress } from './own-tab.js';
import { ImportError } from './progress.js';
import type { Notice } from './ui-state.js';
import type { Wording } from './wording.js';

export interface SharingActions {
  shareResult(): void;
  copyResult(): void;
  saveFile(): void;
  copyProgress(): void;
  importText(text: string): void;
  importFile(file: File): void;
  openOwnTab(): void;
}

/** What those buttons need of the daily. */
export interface SharingHost {
  wording(): Wording;
  /** The lines about the finished day on show. */
  resultText(): string;
  exportProgress(): string;
  progressFileName(): string;
  /** Gives the number of days that changed, and whether all of them were stored. Throws an `ImportError`. */
  importProgress(text: string): { count: number; isStored: boolean };
  showNotice(notice: Notice | undefined): void;
  onShared(text: string): void;
}

/** `failed` leaves it to the player to copy the text. */
type Sending = Promise<'shared' | 'copied' | 'cancelled' | 'failed'>;

async function copy(text: string): Sending {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/** Uses the system's share sheet where there is one and the page may use it, else the clipboard. */
async function share(text: string): Sending {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    return (error as Error).name === 'AbortError' ? 'cancelled' : copy(text);
  }
}

function download(text: string, fileName: string): void {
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

export function createSharingActions(host: SharingHost): SharingActions {
  const refuse = ({ message }: ImportError): void =>
    host.showNotice({ about: 'progress', message, isError: true });

  async function send(about: Notice['about'], text: string, method: typeof share): Promise<void> {
    // The notice is emptied first, so that a screen reader tells of a second copy too.
    host.showNotice(undefined);
    const outcome = await method(text);
    const { say } = host.wording();
    if (outcome === 'copied') host.showNotice({ about, message: say('daily-copied') });
    if (outcome === 'failed') {
      const message = say(about === 'result' ? 'daily-copy-yourself' : 'daily-copy-progress');
      host.showNotice({ about, message, textToCopy: text });
    } else if (about === 'result' && outcome !== 'cancelled') {
      host.onShared(text);
    }
  }

  function importText(text: string): void {
    const { say, locale } = host.wording();
    try {
      const { count, isStored } = host.importProgress(text);
      const done =
        count > 0 ? say('daily-imported', { count: count.toLocaleString(locale) }) : say('daily-nothing-new');
      host.showNotice({
        about: 'progress',
        message: isStored ? done : say('daily-not-stored'),
        isError: !isStored,
      });
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      refuse(error);
    }
  }

  return {
    shareResult: () => send('result', host.resultText(), share),
    copyResult: () => send('result', host.resultText(), copy),
    copyProgress: () => send('progress', host.exportProgress(), copy),
    saveFile: () => download(host.exportProgress(), host.progressFileName()),
    importText,
    async importFile(file) {
      host.showNotice(undefined);
      if (file.size > MAX_PROGRESS_LENGTH) refuse(new ImportError('too-long', host.wording()));
      else importText(await file.text());
    },
    openOwnTab: () => open(ownTabAddress(location.href, host.exportProgress()), '_blank', 'noopener'),
  };
}
