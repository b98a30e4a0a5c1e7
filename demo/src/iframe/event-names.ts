/** Every event of the two elements. The frame forwards them, and the Embed page lists them. */
export const EVENT_NAMES = [
  'started',
  'input',
  'change',
  'invalid-move',
  'step-shown',
  'revealed',
  'word-found',
  'solved',
  'restored',
  'game-replaced',
  'save-error',
  'config-error',
  'day-change',
  'shared',
];
