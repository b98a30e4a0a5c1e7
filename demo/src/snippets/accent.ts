// An author's accent also colours text, so it is mixed with black or white until that text can be read.
// Mixing keeps the hue. Lowering the lightness alone would turn a bright orange into the red of an error.

type Rgb = readonly number[];

/** What WCAG asks of text. */
const LEAST_CONTRAST = 4.5;
/** Text in the accent colour also stands on the card tinted with this share of the accent, as in a selected cell. */
const TINT = 0.22;

const SCHEMES = {
  light: { card: [255, 255, 255], mixer: 'black', mixerRgb: [0, 0, 0] },
  dark: { card: [30, 33, 40], mixer: 'white', mixerRgb: [255, 255, 255] },
};

function mix(first: Rgb, second: Rgb, shareOfFirst: number): Rgb {
  return first.map((channel, index) => channel * shareOfFirst + second[index] * (1 - shareOfFirst));
}

function luminance(color: Rgb): number {
  const [red, green, blue] = color
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(first: Rgb, second: Rgb): number {
  const ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function readableIn(scheme: keyof typeof SCHEMES, hex: string): string {
  const { card, mixer, mixerRgb } = SCHEMES[scheme];
  const accent = [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
  const isReadable = (color: Rgb): boolean => contrast(color, mix(color, card, TINT)) >= LEAST_CONTRAST;
  let percent = 100;
  while (!isReadable(mix(accent, mixerRgb, percent / 100))) percent--;
  return percent === 100 ? hex : `color-mix(in srgb, ${hex} ${percent}%, ${mixer})`;
}

/** The value for `--music-grid-accent`, from a colour such as `#ff6600`. With no theme it suits both. */
export function readableAccent(hex: string, theme: string): string {
  if (theme === 'light' || theme === 'dark') return readableIn(theme, hex);
  return `light-dark(${readableIn('light', hex)}, ${readableIn('dark', hex)})`;
}
