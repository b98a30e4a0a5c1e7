import type { ReactiveElement } from 'lit';
import { raise } from '../events.js';
import { MAX_PROGRESS_LENGTH } from '../../formats/saved-progress.js';
import { ImportError } from '../progress.js';
import { copy, download, share } from '../share.js';
import type { Notice, SharingActions } from '../views/view.js';
import type { Wording } from '../wording.js';

/** What the sharing buttons need of the daily. */
export interface SharingSource {
  wording(): Wording;
  /** The lines about the finished day on show. */
  resultText(): string;
  exportProgress(): string;
  progressFileName(): string;
  /** Gives the number of days that changed, and whether all of them were stored. Throws an `ImportError`. */
  importProgress(text: string): { count: number; isStored: boolean };
}

/**
 * Handles the buttons that share a result, or export or import the player's progress, and keeps the notice that says
 * how it went.
 */
export class SharingController implements SharingActions {
  /** What came of the last button. */
  notice?: Notice;
  /** Whether the box to paste progress into is open. */
  isPasting = false;
  readonly #host: ReactiveElement;
  readonly #source: SharingSource;

  constructor(host: ReactiveElement, source: SharingSource) {
    this.#host = host;
    this.#source = source;
  }

  /** Clears the notice and closes the box. */
  clear(): void {
    this.isPasting = false;
    this.#showNotice(undefined);
  }

  readonly shareResult = (): Promise<void> => this.#send('result', this.#source.resultText(), share);

  readonly copyResult = (): Promise<void> => this.#send('result', this.#source.resultText(), copy);

  readonly copyProgress = (): Promise<void> => this.#send('progress', this.#source.exportProgress(), copy);

  readonly saveFile = (): void => {
    this.clear();
    download(this.#source.exportProgress(), this.#source.progressFileName());
  };

  readonly startPasting = async (): Promise<void> => {
    this.clear();
    this.isPasting = true;
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector('textarea')?.focus();
    // On a phone, the box and its button open below the bottom of the screen.
    await this.#scrollTo('progress');
  };

  readonly importFile = async (file: File): Promise<void> => {
    this.clear();
    if (file.size <= MAX_PROGRESS_LENGTH) return this.importText(await file.text());
    const { message } = new ImportError('too-long', this.#source.wording());
    this.#showNotice({ about: 'progress', message, isError: true });
  };

  readonly importText = (text: string): void => {
    const { say, locale } = this.#source.wording();
    try {
      const { count, isStored } = this.#source.importProgress(text);
      const done =
        count > 0 ? say('daily-imported', { count: count.toLocaleString(locale) }) : say('daily-nothing-new');
      this.#showNotice({
        about: 'progress',
        message: isStored ? done : say('daily-not-stored'),
        isError: !isStored,
      });
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      this.#showNotice({ about: 'progress', message: error.message, isError: true });
    }
  };

  async #send(about: Notice['about'], text: string, send: typeof share): Promise<void> {
    // The notice is emptied first, so that a screen reader tells of a second copy too.
    this.clear();
    const outcome = await send(text);
    const { say } = this.#source.wording();
    if (outcome === 'copied') this.#showNotice({ about, message: say('daily-copied') });
    if (outcome === 'failed') {
      const message = say(about === 'result' ? 'daily-copy-yourself' : 'daily-copy-progress');
      this.#showNotice({ about, message, textToCopy: text });
    } else if (about === 'result' && outcome !== 'cancelled') {
      raise(this.#host, 'shared', { text });
    }
  }

  #showNotice(notice: Notice | undefined): void {
    this.notice = notice;
    this.#host.requestUpdate();
    if (notice) void this.#scrollTo(notice.about);
  }

  /** The notice stands under its buttons, which on a phone may be at the very bottom of the screen. */
  async #scrollTo(about: Notice['about']): Promise<void> {
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector(`#${about}-notice`)?.scrollIntoView({ block: 'nearest' });
  }
}
