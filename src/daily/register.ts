import '../register.js';
import { MusicGridDaily } from './music-grid-daily.js';

declare global {
  interface HTMLElementTagNameMap {
    'music-grid-daily': MusicGridDaily;
  }
}

// A second copy of the package leaves the first in place.
if (!customElements.get('music-grid-daily')) customElements.define('music-grid-daily', MusicGridDaily);
