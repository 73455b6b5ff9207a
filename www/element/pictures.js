// Pictures to keep: `svg()`, and the element's `toBlob()`.

/** @import { BlobOptions, SvgOptions } from "./types.js" */

import * as t from "#texts/module";
import * as widget from "#wasm/widget";
import { importScript } from "../lib/connect.js";
import { inWidget } from "../lib/cubes.js";
import { failure } from "../lib/errors.js";
import { inLanguage } from "../lib/languages.js";
import { clipped } from "../lib/limits.js";
import { checkOptions } from "../lib/options.js";
import { attributeText, items, readTexts } from "./attributes.js";
import { readySurface } from "./graphics.js";
import { drawCube, panes, penFor } from "./painter.js";
import { drawShapes } from "./shapes.js";

const USUAL_WIDTH = 1024;
const LONGEST_SIDE = 4096;

/**
 * Draws what an element with these attributes would first show.
 * @param {SvgOptions} [options]
 * @returns {Promise<string>}
 */
export function svg(options) {
  return inLanguage(options, draw);
}

/** @param {SvgOptions} options */
async function draw(options) {
  const given = /** @type {Record<string, unknown>} */ (options);
  const text = (/** @type {string} */ name) => clipped(attributeText(given[name] ?? ""));
  const { source, settings } = readTexts(text);
  const colors = items(text("colors"));
  if (colors.length > settings.colors.length) {
    const { rgbOf } = await importScript(new URL("./quarterturn-colors.js", import.meta.url));
    settings.colors = colors.map(rgbOf);
  }
  return inWidget(() => widget.svg(source, settings), { lang: options.lang });
}

/**
 * @param {widget.WidgetState} state
 * @param {BlobOptions} [options]
 * @returns {Promise<Blob>}
 */
export async function toBlob(state, options) {
  const given = checkOptions(options);
  const wanted = state.view(true);
  // A flat view must not open a WebGL context.
  const { solid, back, flat } = wanted.solid && !readySurface() ? state.view(false) : wanted;
  const count = solid && (back || flat) ? 2 : 1;
  const aspect = flat && !solid ? flat.width / flat.height : count;
  const width = given.width ?? (given.height ? Math.ceil(given.height * aspect) : USUAL_WIDTH);
  const height = given.height ?? Math.ceil(width / aspect);
  if (![width, height].every((side) => Number.isInteger(side) && side > 0 && side <= LONGEST_SIDE))
    throw failure("bad-option", t.badPixels(LONGEST_SIDE));
  const canvas = document.createElement("canvas");
  const pen = penFor(canvas, width, height);
  const boxes = panes(count, width, height);
  if (pen && flat) drawShapes(pen, flat, boxes.splice(-1)[0]);
  if (pen && solid) drawCube(pen, state, boxes, true);
  const blob = pen && (await new Promise((resolve) => canvas.toBlob(resolve)));
  if (!blob) throw failure("out-of-memory", t.noPicture());
  return blob;
}
