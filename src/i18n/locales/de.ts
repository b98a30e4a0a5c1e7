// German. Model-written; no native speaker has checked it.
// A line's name is in the dative, so every step says "in {line}".
import { registerTranslation } from '../registry.js';
import { dailyMessages } from './de/daily.js';
import { gridMessages } from './de/grid.js';

registerTranslation({ lang: 'de', direction: 'ltr', messages: { ...gridMessages, ...dailyMessages } });
