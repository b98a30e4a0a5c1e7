/** Any CSS colour in the form `#rrggbb`, as the browser reads it. Undefined for text that is no colour. */
export function toHexColor(text: string): string | undefined {
  const color = /^[\da-f]{3,8}$/.test(text) ? `#${text}` : text;
  if (/^#[\da-f]{6}$/.test(color)) return color;

  // Mixing a colour with itself brings it into sRGB, and refuses words such as `inherit`.
  const probe = document.createElement('i');
  probe.style.color = `color-mix(in srgb, ${color}, ${color})`;
  if (!probe.style.color || /var\(|env\(|attr\(/.test(color)) return undefined;
  document.head.append(probe);
  const channels = getComputedStyle(probe).color.split(' ').slice(1, 4).map(parseFloat);
  probe.remove();
  const toByte = (channel: number): number => Math.round(255 * Math.min(Math.max(channel, 0), 1));
  return `#${channels.map((channel) => toByte(channel).toString(16).padStart(2, '0')).join('')}`;
}
