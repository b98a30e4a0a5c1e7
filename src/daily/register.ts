import '../register.js';
import { MusicGridDaily } from './music-grid-daily.js';
import { PracticeGrid } from './warm-up/practice-grid.js';

declare global {
  interface HTMLElementTagNameMap {
    'music-grid-daily': MusicGridDaily;
  }
}

// A second copy of the package leaves the first in place.
if (!customElements.get('music-grid-practice')) customElements.define('music-grid-practice', PracticeGrid);
if (!customElements.get('music-grid-daily')) customElements.define('music-grid-daily', MusicGridDaily);
