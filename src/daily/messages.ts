/**
 * Every text that the daily shows or speaks. Dates, durations and counts of days arrive ready-made from `Intl`,
 * so no message needs a plural.
 */
export const DAILY_MESSAGES = {
  // The header
  'daily-name': 'Music Grid',
  'daily-number': 'No. {number}',
  'daily-easy': 'Easy',
  'daily-medium': 'Medium',
  'daily-hard': 'Hard',
  'daily-expert': 'Expert',
  'daily-today': 'Today',
  'daily-play-today': "Play today's puzzle",
  'daily-new-day': 'A new puzzle is ready.',
  'daily-back': 'Back to the puzzle',
  'daily-not-yet': 'This puzzle comes out on {date}.',
  'daily-before-start': 'The first puzzle is that of {date}.',

  // Giving up
  'daily-give-up': 'Show the solution',
  'daily-give-up-question': 'Show the solution?',
  'daily-give-up-warning': 'This puzzle will not count as solved, or towards your streak.',
  'daily-keep-playing': 'Keep playing',

  // The finish
  'daily-result': 'Result',
  'daily-well-done': 'Bravo!',
  'daily-answer': 'The answer',
  'daily-time': 'Time',
  'daily-help': 'Help',
  'daily-no-help': 'No help',
  'daily-used-count': 'Count hints',
  'daily-used-letters': 'Letter hints',
  'daily-used-steps': 'Steps: {count}',
  'daily-mistakes': 'Mistakes',
  'daily-late-note': 'Only a puzzle solved on its own day adds to your streak.',
  'daily-next': 'Next puzzle in {duration}',
  'daily-share': 'Share',
  'daily-share-streak': 'Streak: {days}',
  'daily-copied': 'Copied. Paste it anywhere.',
  'daily-copy-yourself': 'Copy these lines to share them:',

  // Statistics
  'daily-stats': 'Statistics',
  'daily-played': 'Played',
  'daily-solved': 'Solved',
  'daily-streak': 'Streak',
  'daily-best-streak': 'Best streak',
  'daily-grade': 'Grade',
  'daily-best-time': 'Best',
  'daily-average-time': 'Average',

  // The calendar
  'daily-calendar': 'Past puzzles',
  'daily-previous-month': 'Previous month',
  'daily-next-month': 'Next month',
  'daily-day': '{date}: {state}',
  'daily-unplayed': 'Not played',
  'daily-begun': 'Begun',
  'daily-on-time': 'Solved on the day',
  'daily-late': 'Solved later',
  'daily-revealed': 'Solution shown',

  // For the author, in `config-error`
  'daily-bad-line': 'Line {line}, "{text}": {reason}',
  'daily-bad-date': '"{found}" is not a date. Write year, month and day, as in 2027-02-14.',
  'daily-bad-time-zone': '"{found}" is not a time zone. Use a name such as Europe/Berlin.',
  'daily-date-out-of-range': '{found} cannot be played. Use a date from {start} up to today.',
  'daily-date-before-start': '{found} is before the start, {start}.',
  'daily-repeated-date': 'Line {other} has the same date.',
  'daily-no-word': 'The word is missing.',
  'daily-no-colon': 'Put a colon between the word and its clue.',
};

export type DailyMessageKey = keyof typeof DAILY_MESSAGES;
