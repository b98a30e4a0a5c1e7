import { boardStyles } from './board.js';
import { cellStyles } from './cell-styles.js';
import { controlStyles } from './controls.js';
import { frameStyles } from './frame.js';
import { headerStyles } from './header.js';
import { helpStyles } from './help.js';
import { overlayStyles } from './overlay.js';
import { padStyles } from './pad.js';
import { printStyles } from './print.js';
import { resultStyles } from './result.js';
import { smallSymbolStyles } from './small-symbols.js';
import { statusStyles } from './status.js';
import { stripStyles } from './strip.js';
import { themeStyles } from './theme.js';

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
  resultStyles,
  controlStyles,
  helpStyles,
  frameStyles,
  printStyles,
];
