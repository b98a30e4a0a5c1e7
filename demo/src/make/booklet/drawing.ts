// The booklet's boards and QR codes, sized in millimetres. They are shapes, which print even where backgrounds do not.
import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { html, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { drawBoard, type BoardPicture } from 'music-grid/render/board';

/** Cells are never under 8 mm. This leaves a little for a printer that shrinks the page. */
export const MIN_CELL_MM = 8.2;
const QR_MODULE_MM = 0.6;
const QR_QUIET_MODULES = 4;

/** `drawBoard` escapes all text, so its SVG is safe to put into the page. */
export function renderBoard(picture: BoardPicture): TemplateResult {
  return html`<div class="board">${unsafeHTML(drawBoard({ ...picture, fontFamily: 'inherit' }))}</div>`;
}

/** A longer link gets a larger code, never smaller dots. */
export function renderQrCode(link: string, label: string): TemplateResult {
  const code = generate(link, { minCorrectionLevel: correction.L });
  const side = code.size + 2 * QR_QUIET_MODULES;
  const length = `${(side * QR_MODULE_MM).toFixed(1)}mm`;
  return html`<svg
    class="qr"
    width=${length}
    height=${length}
    viewBox="${-QR_QUIET_MODULES} ${-QR_QUIET_MODULES} ${side} ${side}"
    role="img"
    aria-label=${label}
  >
    <path d=${toSvgPath(code)}></path>
  </svg>`;
}
