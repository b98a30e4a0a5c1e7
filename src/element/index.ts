export type { HintLevel } from '../game/options.js';
export type { Message } from '../i18n/registry.js';
export type {
  ConfigErrorDetail,
  Counts,
  GameReplacedDetail,
  GridDetail,
  InvalidMoveDetail,
  MusicGridEventMap,
  RevealedDetail,
  SaveErrorDetail,
  SolvedDetail,
  StepShownDetail,
  WordFoundDetail,
} from './events.js';
export { MusicGrid, type PuzzleInPlay } from './music-grid.js';
export { PARTS } from './parts.js';
export type { MessageKey, Messages } from './wording/messages.js';
