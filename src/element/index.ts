export type { HintLevel } from '../game/options.js';
export type {
  ConfigErrorDetail,
  GridDetail,
  InvalidMoveDetail,
  MusicGridEventMap,
  SolvedDetail,
} from './events.js';
export type { Message, MessageKey, Messages } from './messages.js';
export { MusicGrid } from './music-grid.js';
