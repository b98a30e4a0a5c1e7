// The script of embed.html. It is built as a classic script, because a sandboxed frame loads modules only from a server
// that sends CORS headers.
import { scriptsFor, type Embed } from '../snippets/embed.js';
import { readAddress } from '../snippets/address.js';
import { createPuzzle } from '../snippets/create-puzzle.js';
import { watchWantedHeight } from './height.js';
import { forwardEvents, postToParent } from './parent.js';

/** The elements' scripts lie beside this one. */
const OWN_ADDRESS = (document.currentScript as HTMLScriptElement).src;

/** Resolves to false if the script could not be loaded. */
function loadScript(file: string): Promise<boolean> {
  return new Promise((resolve) => {
    const script = document.createElement('script');
    script.src = new URL(file, OWN_ADDRESS).href;
    script.addEventListener('load', () => resolve(true));
    script.addEventListener('error', () => resolve(false));
    document.head.append(script);
  });
}

/**
 * The page that holds the frame, without its query, which may be private. Unless the iframe has a `referrerpolicy`,
 * browsers tell only that page's site. A shared result then has no link, since the home page would be the wrong one.
 */
function parentAddress(): string {
  if (parent === window || !document.referrer) return '';
  const { origin, pathname } = new URL(document.referrer);
  return pathname === '/' ? '' : origin + pathname;
}

/** The frame's own address gets it too, since the daily opens that address in a tab of its own, which has no parent. */
function withShareAddress(embed: Embed): Embed {
  if ('share-url' in embed.attributes) return embed;
  const parameter = { 'share-url': parentAddress() };
  if (parameter['share-url'])
    history.replaceState(
      null,
      '',
      `${location.hash || '#'}${location.hash && '&'}${new URLSearchParams(parameter)}`,
    );
  return { ...embed, attributes: { ...embed.attributes, ...parameter } };
}

async function show(main: HTMLElement): Promise<void> {
  const { embed, errors } = readAddress(new URL(location.href));
  for (const detail of errors) {
    console.warn(detail.message);
    postToParent({ type: 'config-error', detail });
  }
  if (embed.lang) document.documentElement.lang = embed.lang;
  document.documentElement.style.colorScheme = embed.theme;

  // Without its language's file the puzzle still plays, in English.
  const [hasElement] = await Promise.all(scriptsFor(embed).map(loadScript));
  if (!hasElement) {
    main.textContent = 'The puzzle could not be loaded. Reload the page to try again.';
    return;
  }
  const puzzle = createPuzzle(embed.tag === 'music-grid-daily' ? withShareAddress(embed) : embed);
  main.append(puzzle);
  watchWantedHeight(puzzle, (height) => postToParent({ type: 'height', height }));
}

forwardEvents();
addEventListener('hashchange', () => location.reload());
void show(document.querySelector('main') as HTMLElement);
