import { fillIn, type TextValues } from '../engine/errors.js';
import type { Message, Translation } from './registry.js';

/** British, since the English lists have no comma before their last item. */
const ENGLISH = 'en-GB';

/** Gives the text of a message, with its placeholders filled in. By custom a translator is named `say`. */
export interface Translator<Key extends string> {
  (key: Key, values?: TextValues): string;
  /** The language of the texts, as a tag that `Intl` accepts. */
  readonly lang: string;
  /** Undefined without a translation: the page's own direction then holds. */
  readonly direction?: 'ltr' | 'rtl';
  /** Every message, with the translation and the page's own texts applied. */
  messages(): Record<Key, Message>;
  /** Whether the page gave its own text for the key. */
  isReplaced(key: Key): boolean;
  list(items: readonly (string | number)[], joiner?: 'and' | 'or'): string;
}

/** Each message is taken from the page's own texts, else from the translation, else from the English. */
export function createTranslator<Key extends string>(
  english: Readonly<Record<Key, Message>>,
  translation: Translation | undefined,
  replacements: Readonly<Partial<Record<string, Message>>>,
): Translator<Key> {
  const lang = translation?.lang ?? ENGLISH;
  const messageFor = (key: Key): Message => replacements[key] ?? translation?.messages[key] ?? english[key];
  const isReplaced = (key: string): boolean => replacements[key] != null;

  function say(key: Key, values: TextValues = {}): string {
    const message = messageFor(key);
    return typeof message === 'function' ? message(values) : fillIn(`${message}`, values);
  }

  function list(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
    const texts = items.map(String);
    if (texts.length < 2) return texts.join('');
    if (isReplaced(joiner)) {
      return say(joiner as Key, { first: texts.slice(0, -1).join(', '), last: texts[texts.length - 1] });
    }
    return new Intl.ListFormat(lang, { type: joiner === 'and' ? 'conjunction' : 'disjunction' }).format(
      texts,
    );
  }

  const messages = (): Record<Key, Message> =>
    Object.fromEntries(Object.keys(english).map((key) => [key, messageFor(key as Key)])) as Record<
      Key,
      Message
    >;

  return Object.assign(say, { lang, direction: translation?.direction, messages, isReplaced, list });
}
