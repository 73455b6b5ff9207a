// One WebGL context draws every widget, since a page may have only 16. Each picture is copied to its widget's canvas.

import { Renderer } from "#wasm/widget";

/** @typedef {[number, number]} Point */
/** @typedef {{ arrow: Point[], letters: { letter: string, frame: Point[] }[] }} Overlay */

/** Larger pictures than this gain nothing, and some graphics cards refuse them. */
const LONGEST_SIDE = 2560;
/** How long a lost context has to come back before another is asked for. */
const PATIENCE_MS = 1500;

/** @type {{ canvas: OffscreenCanvas | HTMLCanvasElement, gl: WebGL2RenderingContext } | null | undefined} */
let surface;
/** @type {Renderer | undefined} */
let renderer;

/** Fires `change` when every widget must be shown again. */
export const graphics = new EventTarget();

/** False once WebGL2 has been asked for and refused. */
export function hasWebGl() {
  return surface !== null;
}

function createSurface() {
  // Safari had OffscreenCanvas before it had WebGL on one.
  for (const canvas of [
    globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1),
    document.createElement("canvas"),
  ]) {
    const gl = /** @type {WebGL2RenderingContext | null} */ (canvas?.getContext("webgl2"));
    if (!gl) continue;
    /** @type {ReturnType<typeof setTimeout>} */
    let giveUp;
    const recover = (/** @type {boolean} */ afresh) => {
      clearTimeout(giveUp);
      if (afresh) surface = undefined;
      graphics.dispatchEvent(new Event("change"));
    };
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      renderer?.free();
      renderer = undefined;
      giveUp = setTimeout(recover, PATIENCE_MS, true);
    });
    canvas.addEventListener("webglcontextrestored", () => recover(!surface));
    return { canvas, gl };
  }
  return null;
}

function prepare() {
  if (surface === undefined) {
    surface = createSurface();
    if (!surface) graphics.dispatchEvent(new Event("change"));
  }
  if (!surface || surface.gl.isContextLost()) return;
  renderer ??= Renderer.on(surface.gl);
  if (!renderer && !surface.gl.isContextLost()) {
    surface = null;
    graphics.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {import("#wasm/widget").WidgetState} state
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} animated
 * @returns {boolean} Whether a frame was drawn.
 */
export function paint(state, canvas, animated) {
  const { clientWidth, clientHeight } = canvas;
  if (!clientWidth || !clientHeight) return false;
  prepare();
  const pen = canvas.getContext("2d");
  if (!surface || !renderer || !pen || surface.gl.isContextLost()) return false;
  const density = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(clientWidth, clientHeight));
  const [width, height] = [clientWidth, clientHeight].map((side) => Math.ceil(side * density));
  for (const target of [surface.canvas, canvas]) {
    if (target.width !== width || target.height !== height)
      Object.assign(target, { width, height });
  }
  const overlay = state.draw(renderer, width, height, animated);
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
function drawOverlay(pen, { arrow, letters }, inPixels, half) {
  Object.assign(pen, {
    lineCap: "round",
    lineJoin: "round",
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const { letter, frame } of letters) {
    const [[x, y], right, below] = frame.map(inPixels);
    // Fonts are hinted badly at tiny sizes, so the sticker is 200 units wide.
    const [a, b, c, d] = [right[0] - x, right[1] - y, below[0] - x, below[1] - y].map(
      (part) => part / 100,
    );
    pen.setTransform(a, b, c, d, x, y);
    Object.assign(pen, {
      font: "700 90px system-ui, sans-serif",
      lineWidth: 14,
      strokeStyle: "#fffc",
      fillStyle: "#000",
    });
    pen.strokeText(letter, 0, 6);
    pen.fillText(letter, 0, 6);
  }
  pen.resetTransform();
  if (!arrow.length) return;
  pen.beginPath();
  for (const point of arrow) pen.lineTo(...inPixels(point));
  for (const [strokeStyle, width] of /** @type {const} */ ([
    ["#14161a", 0.085],
    ["#fff", 0.045],
  ])) {
    Object.assign(pen, { strokeStyle, lineWidth: width * half });
    pen.stroke();
  }
}
