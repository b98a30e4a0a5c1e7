// Spanish. Model-written; no native speaker has checked it.
// A line's name brings its article; `{place}` has none, since it also labels the cells.
import { registerTranslation } from '../registry.js';
import { dailyMessages } from './es/daily.js';
import { gridMessages } from './es/grid.js';

registerTranslation({ lang: 'es', direction: 'ltr', messages: { ...gridMessages, ...dailyMessages } });
