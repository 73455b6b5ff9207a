// One WebGL context draws every widget, since a page may have only 16. This gets it, and another if it is lost.

import { Renderer } from "#wasm/widget";

/**
 * @typedef {object} Surface
 * @property {OffscreenCanvas | HTMLCanvasElement} canvas
 * @property {WebGL2RenderingContext} gl
 * @property {Renderer} renderer
 */

/** The wait after each failure in a row. After the last, only the user's return brings another try. */
const RETRIES_MS = [250, 1000, 3000, 8000, 20_000];
/** Through so many losses in a row the last picture stays, rather than give way to the net. */
const LOSSES_BORNE = 2;
/** A context that lasts this long ends a row of failures. */
const SOUND_MS = 60_000;

/** Undefined until it is first asked for. @type {Surface | null | undefined} */
let surface;
/** @type {WebGL2RenderingContext | null | undefined} */
let early;
let isAvailable = true;
let failures = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** Fires `change` when every widget must be shown again. */
export const graphics = new EventTarget();

/** False while WebGL2 is refused, or keeps being lost. */
export function hasWebGl() {
  return isAvailable;
}

/** The surface to draw on, if there is one just now. */
export function readySurface() {
  if (surface === undefined) open();
  return surface?.gl.isContextLost() ? null : surface;
}

/** Asks for a context, if the last one was refused or lost. */
export function retryWebGl() {
  if (surface === null) open();
}

function newContext() {
  // Safari had OffscreenCanvas before it had WebGL on one.
  const gl =
    (globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext("webgl2")) ||
    document.createElement("canvas").getContext("webgl2");
  // three-d would turn on some thirty extensions, and wait for the GPU each time. The cube needs none.
  return gl && Object.assign(gl, { getExtension: () => null, getSupportedExtensions: () => [] });
}

/** Gets the first context while the widget module is still on its way. */
export function expectToDraw() {
  if (surface === undefined && early === undefined) early = newContext();
}

function open() {
  clearTimeout(retry);
  const gl = early ?? newContext();
  early = null;
  const renderer = gl && Renderer.on(gl);
  if (!renderer) return fail(false);
  const opened = performance.now();
  gl.canvas.addEventListener("webglcontextlost", () => {
    renderer.free();
    if (performance.now() - opened > SOUND_MS) failures = 0;
    fail(failures < LOSSES_BORNE);
  });
  const isBack = surface === null;
  surface = { canvas: gl.canvas, gl, renderer };
  isAvailable = true;
  if (isBack) graphics.dispatchEvent(new Event("change"));
}

/** @param {boolean} keepsPicture */
function fail(keepsPicture) {
  surface = null;
  if (failures < RETRIES_MS.length) retry = setTimeout(open, RETRIES_MS[failures++]);
  if (keepsPicture || !isAvailable) return;
  isAvailable = false;
  graphics.dispatchEvent(new Event("change"));
}
