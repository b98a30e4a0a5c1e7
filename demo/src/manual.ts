// Gives each live example of the manual the height that it needs.
const MAX_HEIGHT = 1200;

addEventListener('message', ({ source, data }: MessageEvent<{ exampleHeight?: number } | null>) => {
  const frame = [...document.querySelectorAll('iframe')].find(
    ({ contentWindow }) => contentWindow === source,
  );
  // A frame only grows: a puzzle shrinks to fit its screen, so the two would otherwise shrink each other.
  if (frame && data?.exampleHeight && data.exampleHeight > frame.clientHeight) {
    frame.height = String(Math.min(data.exampleHeight + 1, MAX_HEIGHT));
  }
});
