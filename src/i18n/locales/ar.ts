// Arabic. Model-written; no native speaker has checked it.
import { registerTranslation } from '../registry.js';
import { dailyMessages } from './ar/daily.js';
import { gridMessages } from './ar/grid.js';

registerTranslation({ lang: 'ar', direction: 'rtl', messages: { ...gridMessages, ...dailyMessages } });
