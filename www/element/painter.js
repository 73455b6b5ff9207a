// Draws a widget on the shared surface, copies the picture to its own canvas, and adds the overlay.

/** @import { Overlay } from "#boundary" */

import { readySurface } from "./graphics.js";

/** @typedef {[number, number]} Point */

/** Larger pictures than this gain nothing, and some graphics cards refuse them. */
const LONGEST_SIDE = 2560;
/** No usual sticker has these colours. */
const ARROW = "#6d28d9";
const OUTLINE = "#e11dce";

/**
 * @param {import("#wasm/widget").WidgetState} state
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} animated
 * @returns {boolean} Whether a frame was drawn.
 */
export function paint(state, canvas, animated) {
  const { clientWidth, clientHeight } = canvas;
  if (!clientWidth || !clientHeight) return false;
  const surface = readySurface();
  const pen = canvas.getContext("2d");
  if (!surface || !pen) return false;
  const density = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(clientWidth, clientHeight));
  const [width, height] = [clientWidth, clientHeight].map((side) => Math.ceil(side * density));
  for (const target of [surface.canvas, canvas]) {
    if (target.width !== width || target.height !== height)
      Object.assign(target, { width, height });
  }
  const overlay = state.draw(surface.renderer, width, height, animated);
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.drawImage(surface.canvas, 0, 0);
  const half = Math.min(width, height) / 2;
  drawOverlay(pen, overlay, ([x, y]) => [width / 2 + x * half, height / 2 - y * half], half);
  return true;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Overlay} overlay
 * @param {(point: Point) => Point} inPixels
 * @param {number} half Half the picture's shorter side.
 */
function drawOverlay(pen, { arrow, twice, letters, outlines }, inPixels, half) {
  Object.assign(pen, {
    lineCap: "round",
    lineJoin: "round",
    font: "700 90px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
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
    Object.assign(pen, { lineWidth: 14, strokeStyle: "#fffc", fillStyle: "#000" });
    pen.strokeText(letter, 0, 6);
    pen.fillText(letter, 0, 6);
  }
  pen.resetTransform();
  for (const [strokeStyle, rim] of /** @type {const} */ ([
    ["#fff", 0.04],
    [ARROW, 0],
  ])) {
    const stroke = (/** @type {Point[]} */ line, /** @type {number} */ width) => {
      Object.assign(pen, { strokeStyle, lineWidth: (width + rim) * half });
      pen.beginPath();
      for (const point of line) pen.lineTo(...inPixels(point));
      pen.stroke();
    };
    for (const line of arrow) stroke(line, 0.055);
    // A very short line with round ends is a disc.
    if (twice) stroke([twice, [twice[0] + 0.001, twice[1]]], 0.3);
  }
  if (!twice) return;
  pen.setTransform(half / 500, 0, 0, half / 500, ...inPixels(twice));
  pen.fillStyle = "#fff";
  pen.fillText("×2", 0, 6);
}
