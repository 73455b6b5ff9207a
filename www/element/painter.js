// Draws a widget on the shared surface, copies the picture to its own canvas, and adds the overlay.

/** @import { Overlay } from "#boundary" */
/** @import { WidgetState } from "#wasm/widget" */
/** @import { Box } from "./shapes.js" */

import { readySurface } from "./graphics.js";
import { drawLetter, drawShapes } from "./shapes.js";

/** @typedef {[number, number]} Point */

/** Larger pictures than this gain nothing, and some graphics cards refuse them. */
const LONGEST_SIDE = 2560;
/** No usual sticker has these colours. */
const ARROW = "#6d28d9";
const OUTLINE = "#e11dce";

/**
 * Cuts a picture into one part or two, across its longer side.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @returns {Box[]}
 */
export function panes(count, width, height) {
  const isWide = width >= height;
  const side = Math.ceil((isWide ? width : height) / count);
  return Array.from({ length: count }, (_, at) =>
    isWide ? [at * side, 0, side, height] : [0, at * side, width, side],
  );
}

/**
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @param {number} width
 * @param {number} height
 */
function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/**
 * Gives a canvas that size, and wipes it.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function penFor(canvas, width, height) {
  resize(canvas, width, height);
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  return Object.assign(pen, {
    lineCap: "round",
    lineJoin: "round",
    font: "700 90px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
}

/**
 * @param {WidgetState} state
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} animated
 * @returns {boolean} Whether a frame was drawn.
 */
export function paint(state, canvas, animated) {
  const { clientWidth, clientHeight } = canvas;
  if (!clientWidth || !clientHeight || !readySurface()) return false;
  const density = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(clientWidth, clientHeight));
  const [width, height] = [clientWidth, clientHeight].map((side) => Math.ceil(side * density));
  const pen = penFor(canvas, width, height);
  if (pen) drawCube(pen, state, panes(state.showsBack ? 2 : 1, width, height), animated);
  return Boolean(pen);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {WidgetState} state
 * @param {Box[]} boxes A second is for the hidden side.
 * @param {boolean} animated
 */
export function drawCube(pen, state, boxes, animated) {
  boxes.forEach((box, at) => {
    const [left, top, width, height] = box;
    const surface = readySurface();
    if (!surface) return;
    resize(surface.canvas, width, height);
    const overlay = state.draw(surface.renderer, width, height, animated, at > 0);
    pen.resetTransform();
    pen.drawImage(surface.canvas, left, top);
    drawOverlay(pen, overlay, box);
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Overlay} overlay
 * @param {Box} box
 */
function drawOverlay(pen, { arrow, arrows, weight, twice, letters, outlines }, box) {
  const [left, top, width, height] = box;
  const half = Math.min(width, height) / 2;
  /** @type {(point: Point) => Point} */
  const inPixels = ([x, y]) => [left + width / 2 + x * half, top + height / 2 - y * half];
  /** @param {Point[]} frame */
  const drawOn = (frame) => {
    const [[x, y], right, below] = frame.map(inPixels);
    // Fonts are hinted badly at tiny sizes, so the sticker is 200 units wide.
    const [a, b, c, d] = [right[0] - x, right[1] - y, below[0] - x, below[1] - y].map(
      (part) => part / 100,
    );
    pen.setTransform(a, b, c, d, x, y);
  };
  for (const frame of outlines) {
    drawOn(frame);
    pen.beginPath();
    pen.roundRect(-88, -88, 176, 176, 30);
    Object.assign(pen, { lineWidth: 30, strokeStyle: "#fff" }).stroke();
    Object.assign(pen, { lineWidth: 18, strokeStyle: OUTLINE }).stroke();
  }
  for (const { letter, frame } of letters) {
    drawOn(frame);
    drawLetter(pen, letter);
  }
  drawShapes(pen, arrows, box);
  pen.resetTransform();
  for (const [strokeStyle, rim] of /** @type {const} */ ([
    ["#fff", 0.04 * weight],
    [ARROW, 0],
  ])) {
    const stroke = (/** @type {Point[]} */ line, /** @type {number} */ width) => {
      Object.assign(pen, { strokeStyle, lineWidth: (width + rim) * half });
      pen.beginPath();
      for (const point of line) pen.lineTo(...inPixels(point));
      pen.stroke();
    };
    for (const line of arrow) stroke(line, 0.055 * weight);
    // A very short line with round ends is a disc.
    if (twice) stroke([twice, [twice[0] + 0.001, twice[1]]], 0.3);
  }
  if (!twice) return;
  pen.setTransform(half / 500, 0, 0, half / 500, ...inPixels(twice));
  pen.fillStyle = "#fff";
  pen.fillText("×2", 0, 6);
}
