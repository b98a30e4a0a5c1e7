// Sets text in centred lines. SVG does not wrap text, and there is no font at hand to measure, so widths are estimated.
import { characters } from 'music-grid/engine/board/symbols';
import { svgText } from 'music-grid/render/svg';

/** A part of a picture that is stacked with others. It is drawn from y = 0 downwards. */
export interface Block {
  readonly height: number;
  readonly svg: string;
}

export interface TextStyle {
  readonly size: number;
  readonly bold?: boolean;
}

const LINE_HEIGHT = 1.25;
const BOLD_WIDENING = 1.15;
/**
 * Widths in ems: each is that of the widest letter of its group, in Helvetica, Arial or DejaVu Sans, which stands in
 * where those are missing. The first match counts.
 */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/^[\sijlI.,:;'’|]/, 0.34],
  [/^[frt()!-]/, 0.42],
  [/^[mwMWæœÆŒжфмшщыюЖФМШЩЫЮљњЉЊΜωΩ]/, 1.1],
  [/^[a-z\dßøłı?“”"]/, 0.64],
  [/^[A-Z\p{sc=Greek}\p{sc=Hebrew}]/u, 0.8],
  [/^(?=\p{Ll})\p{sc=Cyrillic}/u, 0.72],
  [/^\p{sc=Cyrillic}/u, 0.86],
  [/^(?![س-ضفقى-ي])\p{sc=Arabic}/u, 0.7],
];
/** Chinese, Japanese and emoji are about square, and few other signs are wider. */
const OTHER_WIDTH = 1.3;

/** Whether the first letter of the text belongs to a script that runs from right to left. */
export function runsLeftwards(text: string): boolean {
  return /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text);
}

function widthInEms(character: string): number {
  // A letter with an accent is as wide as the letter alone.
  const bare = character.normalize('NFD');
  return WIDTHS.find(([pattern]) => pattern.test(bare))?.[1] ?? OTHER_WIDTH;
}

/** Breaks at spaces, and inside a word only if it is longer than a whole line. */
function breakIntoLines(text: string, lineEms: number): string[] {
  const fits = (line: string): boolean =>
    characters(line.trimEnd()).reduce((sum, character) => sum + widthInEms(character), 0) <= lineEms;
  const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word) ? [word] : characters(word)));
  const lines: string[] = [];
  for (const piece of pieces) {
    if (lines.length > 0 && fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

export function drawParagraph(text: string, width: number, { size, bold }: TextStyle): Block {
  const lines = breakIntoLines(text, width / size / (bold ? BOLD_WIDENING : 1));
  const attributes = {
    x: width / 2,
    'font-size': size,
    'font-weight': bold ? 'bold' : undefined,
    'text-anchor': 'middle',
    direction: runsLeftwards(text) ? 'rtl' : 'ltr',
  };
  const drawn = lines.map((line, index) =>
    svgText({ ...attributes, y: size * (0.95 + index * LINE_HEIGHT) }, line),
  );
  return { height: lines.length * size * LINE_HEIGHT, svg: drawn.join('') };
}
