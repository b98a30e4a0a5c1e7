// French. Model-written; no native speaker has checked it.
// A line's name brings its article; `{place}` has none, since it also labels the cells.
// The spaces inside « » and before : ? ! are no-break spaces.
import { registerTranslation } from '../registry.js';
import { dailyMessages } from './fr/daily.js';
import { gridMessages } from './fr/grid.js';

registerTranslation({ lang: 'fr', direction: 'ltr', messages: { ...gridMessages, ...dailyMessages } });
