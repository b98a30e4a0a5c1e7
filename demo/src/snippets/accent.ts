// An author's accent also colours text. For that alone it is mixed with black or white, until the text can be read.
// Mixing keeps the hue. Lowering the lightness alone would turn a bright orange into the red of an error.

type Rgb = readonly number[];

/** What WCAG asks of text. */
const LEAST_CONTRAST = 4.5;
/** Text in the accent colour also stands on a ground that is tinted with this share of the accent, as in a selected cell. */
const TINT = 0.22;

/** The ground is the paper or the cell, whichever is the nearer to the text. */
const SCHEMES = {
  light: { ground: [251, 248, 241], mixer: 'black', mixerRgb: [0, 0, 0] },
  dark: { ground: [52, 52, 63], mixer: 'white', mixerRgb: [255, 255, 255] },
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
  const { ground, mixer, mixerRgb } = SCHEMES[scheme];
  const accent = [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
  const isReadable = (color: Rgb): boolean => contrast(color, mix(color, ground, TINT)) >= LEAST_CONTRAST;
  let percent = 100;
  while (!isReadable(mix(accent, mixerRgb, percent / 100))) percent--;
  return percent === 100 ? hex : `color-mix(in srgb, ${hex} ${percent}%, ${mixer})`;
}

/** The value for `--music-grid-accent-text`, from a colour such as `#ff6600`. With no theme it suits both. */
export function readableAccent(hex: string, theme: string): string {
  if (theme === 'light' || theme === 'dark') return readableIn(theme, hex);
  return `light-dark(${readableIn('light', hex)}, ${readableIn('dark', hex)})`;
}
