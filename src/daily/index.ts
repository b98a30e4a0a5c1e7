import './register.js';

export type { DayChangeDetail, DayDetail, MusicGridDailyEventMap, SharedDetail } from './events.js';
export type { DailyMessageKey } from './messages.js';
export { MusicGridDaily, type DailyMessages } from './music-grid-daily.js';
export { previewList, type Preview, type PreviewOptions } from './preview.js';
export type { DailyErrorDetail } from './problems.js';
export type { DayPuzzle } from './schedule.js';
export type { DailyStats, GradeTimes } from './stats.js';
