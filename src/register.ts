import { MusicGrid } from './element/music-grid.js';

declare global {
  interface HTMLElementTagNameMap {
    'music-grid': MusicGrid;
  }
}

// In Node, Lit supplies a stand-in registry. A second copy of the package leaves the first in place.
if (!customElements.get('music-grid')) customElements.define('music-grid', MusicGrid);
