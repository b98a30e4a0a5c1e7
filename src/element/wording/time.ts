/** As a stopwatch shows it: 3:07, or 1:03:07. */
export function formatTime(seconds: number): string {
  const twoDigits = (count: number): string => String(count % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${front}:${twoDigits(seconds)}`;
}
