// Rust's flat drawings, in a page and on a canvas.

/** @import { Drawing, Shape } from "#boundary" */

import { html, nothing, svg } from "lit-html";

/** @typedef {[left: number, top: number, width: number, height: number]} Box */

/** @param {Shape} shape */
const outline = (shape) =>
  svg`<path d=${shape.path} fill=${shape.color} stroke=${shape.color} stroke-width=${shape.rim} data-sticker=${shape.sticker ?? nothing} />`;

/** @param {Shape} shape */
const label = ({ letter, middle: [x, y] }) => svg`<text x=${x} y=${y}>${letter}</text>`;

/**
 * @param {Drawing} drawing
 * @param {string} part
 */
export const flatTemplate = ({ width, height, shapes }, part) =>
  html`<svg class="flat" part=${part} viewBox="0 0 ${width} ${height}" aria-hidden="true">${shapes.map(outline)}${shapes.filter(({ letter }) => letter).map(label)}</svg>`;

/**
 * Writes a sticker's letter about the origin, for a sticker that is 200 units wide.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} letter
 */
export function drawLetter(pen, letter) {
  Object.assign(pen, { lineWidth: 14, strokeStyle: "#fffc", fillStyle: "#000" });
  pen.strokeText(letter, 0, 6);
  pen.fillText(letter, 0, 6);
}

/**
 * Fits a drawing into the middle of a box.
 * @param {CanvasRenderingContext2D} pen
 * @param {Drawing} drawing
 * @param {Box} box
 */
export function drawShapes(pen, drawing, [left, top, width, height]) {
  const scale = Math.min(width / drawing.width, height / drawing.height);
  const x = left + (width - scale * drawing.width) / 2;
  const y = top + (height - scale * drawing.height) / 2;
  for (const { path, color, rim, letter, middle } of drawing.shapes) {
    const shape = new Path2D(path);
    pen.setTransform(scale, 0, 0, scale, x, y);
    Object.assign(pen, { fillStyle: color, strokeStyle: color, lineWidth: rim }).fill(shape);
    if (rim) pen.stroke(shape);
    pen.transform(0.42, 0, 0, 0.42, ...middle);
    if (letter) drawLetter(pen, letter);
  }
}
