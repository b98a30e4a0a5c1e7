import type { ReactiveElement } from 'lit';

function toAttributeText(value: unknown, isFlag: boolean): string | null {
  if (value == null || value === false || (isFlag && value === 0)) return null;
  // A flag keeps its text, so that the attribute stays as the page wrote it.
  return value === true || (isFlag && typeof value !== 'string') ? '' : String(value);
}

/**
 * Declares a reactive property with the accessors of a native input's: it reflects at once, where Lit would wait for
 * the next update, takes numbers, booleans and `null`, and reads back as `read` understands the attribute's text.
 */
export function reflects(read: (text: string | null) => unknown, attributeName?: string) {
  return (prototype: ReactiveElement, name: string): void => {
    const attribute = attributeName ?? name.toLowerCase();
    const texts = new WeakMap<ReactiveElement, string | null>();
    const isFlag = typeof read(null) === 'boolean';
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: ReactiveElement): unknown {
        return read(texts.get(this) ?? null);
      },
      set(this: ReactiveElement, value: unknown): void {
        const text = toAttributeText(value, isFlag);
        texts.set(this, text);
        if (text === null) this.removeAttribute(attribute);
        else if (text !== this.getAttribute(attribute)) this.setAttribute(attribute, text);
        // Text that cannot be used reads as the default, which Lit takes for no change; it must still be reported.
        this.requestUpdate();
      },
    });
    (prototype.constructor as typeof ReactiveElement).createProperty(name, { attribute });
  };
}
