import { MusicGrid } from '../../element/index.js';

/** A `<music-grid>` whose events stay on itself, so that neither the daily nor its page takes them for the day's. */
export class PracticeGrid extends MusicGrid {
  override dispatchEvent(event: CustomEvent): boolean {
    return super.dispatchEvent(new CustomEvent(event.type, { detail: event.detail }));
  }
}
