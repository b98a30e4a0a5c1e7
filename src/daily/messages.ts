import { LESSON_MESSAGES } from './lessons/messages.js';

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
  'daily-level': 'Level {level}',
  'daily-today': 'Today',
  'daily-menu': 'Menu',
  'daily-close': 'Close',
  'daily-how-to-play': 'How to play',
  'daily-rules': 'Rules and keys',
  'daily-own-tab': 'Open in its own tab',
  'daily-own-tab-note': 'Your streak is safer there, and it comes along.',
  'daily-play-today': "Play today's puzzle",
  'daily-new-day': 'A new puzzle is ready.',
  'daily-back': 'Back to the puzzle',
  'daily-not-yet': 'This puzzle comes out on {date}.',
  'daily-before-start': 'The first puzzle is that of {date}.',

  ...LESSON_MESSAGES,

  // Giving up
  'daily-give-up': 'Show the solution',
  'daily-give-up-question': 'Show the solution?',
  'daily-give-up-warning': 'This puzzle will not count as solved, or towards your streak.',
  'daily-keep-playing': 'Keep playing',

  // The finish
  'daily-result': 'Result',
  'daily-well-done': 'Bravo!',
  'daily-solved-little-help': 'Solved, with a little help',
  'daily-solved-with-help': 'Solved, with help',
  'daily-answer': 'The answer',
  'daily-time': 'Time',
  'daily-under-usual': '{time} under usual',
  'daily-over-usual': '{time} over usual',
  'daily-as-usual': 'Your usual time',
  'daily-hardest': 'Hardest step',
  'daily-help': 'Help',
  'daily-no-help': 'No help',
  'daily-used-count': 'Count hints',
  'daily-used-letters': 'Possible letters shown',
  'daily-used-steps': 'Step used {count}×',
  'daily-mistakes': 'Clashes',
  'daily-late-note': 'Only a puzzle solved on its own day adds to your streak.',
  'daily-next': 'Next puzzle in {duration}',
  'daily-play-day': 'Play {date}',
  'daily-share': 'Share',
  'daily-copy': 'Copy',
  'daily-share-streak': 'Streak: {days}',
  'daily-copied': 'Copied. Paste it anywhere.',
  'daily-copy-yourself': 'Copy these lines to share them:',

  // Statistics
  'daily-stats': 'Statistics',
  'daily-played': 'Played',
  'daily-solved': 'Solved',
  'daily-streak': 'Streak',
  'daily-best-streak': 'Best streak',
  'daily-grade': 'Level',
  'daily-best-time': 'Best',
  'daily-average-time': 'Average',

  // Saving progress, and bringing it in
  'daily-progress': 'Take your progress with you',
  'daily-progress-note': 'It is kept only in this browser. Save it here, then bring it in on another device.',
  'daily-save-file': 'Save a file',
  'daily-copy-text': 'Copy as text',
  'daily-open-file': 'Open a file',
  'daily-paste-text': 'Paste text',
  'daily-import': 'Bring it in',
  'daily-copy-progress': 'Copy all of this text:',
  'daily-imported': 'Done. Days added or updated: {count}.',
  'daily-nothing-new': 'All of that is here already.',
  'daily-not-stored': 'This browser could not store your result. Save your progress before you leave.',
  'daily-import-offer': 'Played before?',
  'daily-import-how': 'Where you played, open Statistics and save your progress. Then bring it in here.',
  'daily-bad-progress': 'This is not saved progress, or part of it is missing.',
  'daily-later-version': 'This progress comes from a newer version. Reload the page and try again.',
  'daily-other-name': 'This progress is from a daily with another name: "{found}".',
  'daily-other-start': 'This progress is from a daily with another start: {found}.',
  'daily-too-long': 'This is too long to be saved progress. The limit is {limit} characters.',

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
  'daily-bad-levels': '"{found}" is not one level or seven. Write levels from 1 to 7, as in 1 1 2 2 3 3 4.',
  'daily-damaged-code': "The code is damaged. Copy the whole line again from the editor's desk.",
  'daily-newer-code': 'The code needs a newer script. Replace the script file.',
  'daily-undated-code': 'A code needs its date in front, as in 2027-01-04.',
  'daily-headings': 'This looks like a row of headings. Delete it, or put a word in its place.',
  'daily-title': 'This looks like a title. Delete it, or put a colon and a clue after it.',
  'daily-unclear-word':
    'It is not clear whether the word is "{found}". Write the word alone, then a colon, then the clue.',
};

export type DailyMessageKey = keyof typeof DAILY_MESSAGES;
