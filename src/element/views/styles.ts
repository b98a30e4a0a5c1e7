import { boardStyles } from './board.js';
import { cellStyles } from './cell.js';
import { controlStyles } from './controls.js';
import { frameStyles } from './frame.js';
import { headerStyles } from './header.js';
import { helpStyles } from './help.js';
import { overlayStyles } from './overlay.js';
import { padStyles } from './pad.js';
import { smallSymbolStyles } from './small-symbols.js';
import { statusStyles } from './status.js';
import { stripStyles } from './strip.js';
import { printStyles, themeStyles } from './theme.js';

/** Where two rules are as specific, the later wins. */
export const styles = [
  themeStyles,
  headerStyles,
  boardStyles,
  cellStyles,
  smallSymbolStyles,
  overlayStyles,
  stripStyles,
  statusStyles,
  padStyles,
  controlStyles,
  helpStyles,
  frameStyles,
  printStyles,
];
