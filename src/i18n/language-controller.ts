import type { ReactiveController, ReactiveElement } from 'lit';
import { findTranslation, watchTranslations, type Message } from './registry.js';
import { createTranslator, type Translator } from './translator.js';

/** The element, then each host whose shadow tree holds it. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  const host = root.nodeType === root.DOCUMENT_FRAGMENT_NODE && (root as ShadowRoot).host;
  return host ? [element, ...withHosts(host)] : [element];
}

/** Keeps a translator for the nearest `lang`, and redraws its host when that changes or the language's file loads. */
export class LanguageController<Key extends string> implements ReactiveController {
  /**
   * Gives the text of a message. It is replaced by a new function whenever any text may have changed, so that views
   * can tell when to redraw.
   */
  say: Translator<Key>;
  readonly #host: ReactiveElement;
  readonly #english: Readonly<Record<Key, Message>>;
  #replacements: Partial<Record<Key, Message>> = {};
  #stopWatching?: () => void;

  constructor(host: ReactiveElement, english: Readonly<Record<Key, Message>>) {
    this.#host = host;
    this.#english = english;
    this.say = createTranslator(english, undefined, {});
    host.addController(this);
  }

  /** The nearest `lang` as the page wrote it, which may be no valid tag; empty if there is none. */
  get pageLang(): string {
    const marked = withHosts(this.#host).map((element) => element.closest('[lang]'));
    return marked.find(Boolean)?.getAttribute('lang') ?? '';
  }

  /** The page's own texts, which win over any language's. */
  replace(replacements: Partial<Record<Key, Message>>): void {
    this.#replacements = replacements;
    this.#refresh();
  }

  hostConnected(): void {
    const observer = new MutationObserver(this.#refresh);
    for (const element of withHosts(this.#host)) {
      observer.observe(element.getRootNode(), { subtree: true, attributes: true, attributeFilter: ['lang'] });
    }
    const stopWatchingTranslations = watchTranslations(this.#refresh);
    this.#stopWatching = () => {
      observer.disconnect();
      stopWatchingTranslations();
    };
    this.#refresh();
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
  }

  readonly #refresh = (): void => {
    this.say = createTranslator(this.#english, findTranslation(this.pageLang), this.#replacements);
    this.#host.requestUpdate();
  };
}
