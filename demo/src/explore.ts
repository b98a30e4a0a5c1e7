import { showChess } from './explore/chess.js';
import { showGivens } from './explore/givens.js';
import { showSizes } from './explore/sizes.js';

void showSizes();
void showChess();
showGivens();
