import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** `storage` events reach other tabs only, so the elements of one page tell each other. */
const connected = new Set<SaveSlot>();

export function readStore(key?: string): string | null {
  try {
    return key ? localStorage.getItem(key) : null;
  } catch {
    return null;
  }
}

/** One entry of `localStorage`, watched for what other elements and tabs write to it. */
export class SaveSlot implements ReactiveController {
  #key?: string;
  #lastSeen: string | null = null;
  readonly #onChange: (text: string) => void;

  constructor(host: ReactiveControllerHost, onChange: (text: string) => void) {
    host.addController(this);
    this.#onChange = onChange;
  }

  get key(): string | undefined {
    return this.#key;
  }

  /** Switches to another entry, or to none, and gives what it holds. */
  open(key: string | undefined): string | null {
    return (this.#lastSeen = readStore((this.#key = key)));
  }

  write(text: string): void {
    try {
      localStorage.setItem(this.#key as string, text);
      this.#lastSeen = text;
    } catch {
      // A full or blocked store must not stop the game.
    }
    for (const slot of connected) if (slot.#key === this.#key) slot.refresh();
  }

  /** Takes up what was written elsewhere. */
  readonly refresh = (): void => {
    const text = readStore(this.#key);
    if (text && text !== this.#lastSeen) this.#onChange((this.#lastSeen = text));
  };

  hostConnected(): void {
    connected.add(this);
    addEventListener('storage', this.refresh);
    this.refresh();
  }

  hostDisconnected(): void {
    connected.delete(this);
    removeEventListener('storage', this.refresh);
  }
}
