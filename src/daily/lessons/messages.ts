/** The texts of the warm-up and of the other lessons. */
export const LESSON_MESSAGES = {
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
  // Five different capitals. They are the letters of every board in the lessons.
  'daily-warm-up-word': 'PIANO',
  'daily-warm-up-clue': 'It has 88 keys',
  'daily-lesson-offer': 'Before you start',
  'daily-lesson-offer-how': 'This puzzle needs more than the rule. A lesson takes about a minute.',
  'daily-lesson-how': 'Stuck? Step shows the way.',
  'daily-lesson-how-letters': 'Small letters show what still fits. Step can help.',
  'daily-next-lesson': 'Next lesson',
  'daily-lesson-wrong': 'That letter leads to a dead end. Try another, or press Step to see why.',
  'daily-about-warm-up': 'The rule, the walls and the rings, in four moves.',
  'daily-about-last-place':
    'Four cells, four letters: such a line must use each once. A letter with one place left goes there.',
  'daily-about-pair': 'Two cells of a line that can hold only the same two letters use both up.',
  'daily-about-pointing': 'When a line needs a letter, a cell in line with all of its places cannot hold it.',
  'daily-about-what-if':
    'Try one of a cell’s two letters in your head. If it leads to a dead end, the other is right.',
  'daily-find-last-place': 'The top row needs every letter. Where can its {symbol} go?',
  'daily-find-pair': 'Find the pair in the top row. What does it leave for the row’s other empty cell?',
  'daily-find-pointing':
    'The top row’s {symbol} must go in one of two cells. Both are in line with one empty cell below. What is left for it?',
  'daily-find-what-if':
    'What if the top row began with {symbol}? See what would follow, then fill that first cell.',
};

export type LessonMessageKey = keyof typeof LESSON_MESSAGES;
