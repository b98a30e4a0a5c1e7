// Writes SVG as text. Every attribute and every piece of text goes through here, so all of it is escaped.

/** An attribute whose value is undefined is left out. */
export type SvgAttributes = Readonly<Record<string, string | number | undefined>>;

export interface SvgPage {
  /** The size in the drawing's own units. */
  readonly width: number;
  readonly height: number;
  /** The width on paper. The height follows from it. */
  readonly widthMm: number;
  /** What a screen reader says of the picture. */
  readonly label: string;
}

/** XML has no way to write control characters or half of a surrogate pair, even escaped. */
const NOT_ALLOWED_IN_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export function escapeXml(text: string): string {
  return text.replace(NOT_ALLOWED_IN_XML, ' ').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** `children` are SVG that these functions have written. For words, use `svgText`. */
export function svgElement(name: string, attributes: SvgAttributes, ...children: string[]): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([attribute, value]) => ` ${attribute}="${escapeXml(String(value))}"`);
  return `<${name}${written.join('')}>${children.join('')}</${name}>`;
}

export function svgText(attributes: SvgAttributes, text: string): string {
  return svgElement('text', attributes, escapeXml(text));
}

/** A whole picture, which can be saved as a file or put into a page. */
export function svgDocument({ width, height, widthMm, label }: SvgPage, ...children: string[]): string {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: `${widthMm.toFixed(1)}mm`,
    height: `${((widthMm * height) / width).toFixed(1)}mm`,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    'aria-label': label,
  };
  return svgElement('svg', attributes, ...children);
}
