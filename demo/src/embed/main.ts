// The script of embed.html. It is a classic one: a sandboxed frame loads modules only from a server that sends CORS headers.
import { readAddress } from './address.js';
import { createPuzzle, scriptsFor } from './embed.js';
import { keepFitted } from './fit.js';
import { post, postEvents } from './parent.js';

/** Says whether it arrived. */
function loadScript(file: string): Promise<boolean> {
  return new Promise((resolve) => {
    const script = document.createElement('script');
    script.src = `build/${file}`;
    script.addEventListener('load', () => resolve(true));
    script.addEventListener('error', () => resolve(false));
    document.head.append(script);
  });
}

async function show(main: HTMLElement): Promise<void> {
  const { embed, errors } = readAddress(new URL(location.href));
  for (const detail of errors) {
    console.warn(detail.message);
    post({ type: 'config-error', detail });
  }
  if (embed.lang) document.documentElement.lang = embed.lang;
  document.documentElement.style.colorScheme = embed.theme;

  // Without its language's file the puzzle still plays, in English.
  const [hasElement] = await Promise.all(scriptsFor(embed).map(loadScript));
  if (!hasElement) {
    main.textContent = 'The puzzle could not be loaded. Reload the page to try again.';
    return;
  }
  // A shared result should lead to the site that holds the frame.
  const shareUrl: Record<string, string> =
    embed.tag === 'music-grid-daily' ? { 'share-url': document.referrer } : {};
  const puzzle = createPuzzle({ ...embed, attributes: { ...shareUrl, ...embed.attributes } });
  main.append(puzzle);
  keepFitted(puzzle, (height) => post({ type: 'height', height }));
}

postEvents();
addEventListener('hashchange', () => location.reload());
void show(document.querySelector('main') as HTMLElement);
