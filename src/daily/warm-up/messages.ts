/** The texts of the warm-up. */
export const WARM_UP_MESSAGES = {
  'daily-warm-up': 'Warm-up',
  'daily-warm-up-progress': '{number} of {count}',
  'daily-warm-up-skip': 'Skip',
  'daily-warm-up-next': 'Next',
  'daily-warm-up-play': 'Play the puzzle',
  'daily-warm-up-how': 'Pick the empty cell, then a letter.',
  'daily-warm-up-how-word': 'Pick the first circle, then spell the word.',
  'daily-warm-up-right': 'That’s it!',
  'daily-warm-up-rule': 'No letter twice in a row, a column or any diagonal. Which letter fits?',
  'daily-warm-up-wall': 'A wall ends a line, so the same letter may stand on both sides. Which fits?',
  'daily-warm-up-corners': 'A diagonal passes between the corners of two walls. Which letter is left?',
  'daily-warm-up-rings': 'The rings spell the answer to the clue. Guess it, or work it out.',
  // Five different capitals. They are the letters of every board in the warm-up.
  'daily-warm-up-word': 'PIANO',
  'daily-warm-up-clue': 'It has 88 keys',
};

export type WarmUpMessageKey = keyof typeof WARM_UP_MESSAGES;
