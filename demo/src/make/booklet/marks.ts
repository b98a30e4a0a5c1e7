// Marks that explain a board. Pass them to `drawBoard` as its `underlay`.
import { cellCentre, drawLetter, inCell, THICK_LINE, WHOLE_CELL } from 'music-grid/render/board';
import { svgElement } from 'music-grid/render/svg';

export function drawShade(size: number, cell: number): string {
  return inCell(size, cell, svgElement('rect', { class: 'shade', ...WHOLE_CELL, fill: '#d9d9d9' }));
}

export function drawCross(size: number, cell: number): string {
  const path = 'M-15 -15L15 15M15 -15L-15 15';
  return inCell(size, cell, svgElement('path', { class: 'cross', d: path, ...THICK_LINE }));
}

export function drawQuestionMark(size: number, cell: number): string {
  return inCell(size, cell, drawLetter('?', 'given'));
}

/** An arrow from one cell to another, which stops short of the letters in both. */
export function drawArrow(size: number, from: number, to: number): string {
  const [start, end] = [cellCentre(size, from), cellCentre(size, to)];
  const tip = Math.hypot(end.x - start.x, end.y - start.y) - 30;
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const path = `M32 0H${tip}m-16 -13l16 13l-16 13`;
  const arrow = svgElement('path', {
    class: 'arrow',
    transform: `rotate(${degrees})`,
    d: path,
    ...THICK_LINE,
  });
  return inCell(size, from, arrow);
}
