// Types for both tags in React's JSX. Importing this file runs nothing.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { MusicGridDaily, MusicGridDailyEventMap } from './daily/index.js';
import type { MusicGrid, MusicGridEventMap } from './element/index.js';

type Listeners<Events> = {
  [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void;
};

/** React sets a prop as a property where the element has one of that name, and else as an attribute. */
type Props<Tag extends HTMLElement & { messages: unknown }, Events> = DetailedHTMLProps<
  HTMLAttributes<Tag>,
  Tag
> &
  Partial<Omit<Tag, keyof HTMLElement | 'messages' | 'form'>> &
  Listeners<Omit<Events, keyof HTMLElementEventMap>> & { messages?: Partial<Tag['messages']> };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in a namespace.
  namespace JSX {
    interface IntrinsicElements {
      'music-grid': Props<MusicGrid, MusicGridEventMap> & { form?: string };
      'music-grid-daily': Props<MusicGridDaily, MusicGridDailyEventMap>;
    }
  }
}
