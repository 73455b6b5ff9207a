// `scan.face`, `scan.colors` and `scan.cube`: makes their arguments fit to send to Rust, which checks the values.

/** @import { FoundFace, ScannedCube, ScanRequest } from "#boundary" */

import * as t from "#texts/scanner";
import { failure } from "../lib/errors.js";
import { forRust, PHOTO_SIDE, pixelsOf, sizeOf } from "./images.js";

/** @typedef {(request: ScanRequest) => Promise<any>} Ask */

const numeric = (/** @type {unknown} */ value) => (typeof value === "number" ? value : Number.NaN);

const sizeOption = (/** @type {unknown} */ size) => (size == null ? null : numeric(size));

/**
 * @param {any} image
 * @param {number} index
 */
function readImage(image, index) {
  const { width, height, data } = image ?? {};
  const isSide = (/** @type {number} */ side) => Number.isInteger(side) && side === side >>> 0;
  if (isSide(width) && isSide(height) && (ArrayBuffer.isView(data) || Array.isArray(data)))
    return forRust({ width, height, data: Array.isArray(data) ? Uint8Array.from(data) : data });
  try {
    return forRust(pixelsOf(image, PHOTO_SIDE));
  } catch (cause) {
    throw failure("bad-option", t.notAnImage(index + 1), { cause });
  }
}

/**
 * @param {Ask} ask
 * @param {unknown} source
 * @param {{ size?: unknown }} options
 * @returns {Promise<FoundFace | null>}
 */
export async function face(ask, source, { size }) {
  const image = readImage(source, 0);
  const scale = sizeOf(source)[0] / image[0];
  /** @type {FoundFace | null} */
  const found = await ask({ face: [image, sizeOption(size)] });
  for (const corner of found?.corners ?? []) corner.splice(0, 2, ...corner.map((at) => at * scale));
  return found;
}

/**
 * @param {Ask} ask
 * @param {unknown} readings
 * @returns {Promise<ScannedCube>}
 */
export function colors(ask, readings) {
  if (!Array.isArray(readings)) throw failure("bad-option", t.colorsMustBeList());
  const channels = (/** @type {any} */ color) =>
    color?.length === 3 ? Array.from(color, numeric) : [];
  return ask({ colors: Array.from(readings, channels) });
}

/**
 * @param {Ask} ask
 * @param {unknown} images
 * @param {{ size?: unknown, ordered?: unknown }} options
 * @returns {Promise<ScannedCube>}
 */
export function cube(ask, images, options) {
  const ordered = options.ordered ?? false;
  if (!Array.isArray(images)) throw failure("bad-option", t.imagesMustBeList());
  if (typeof ordered !== "boolean") throw failure("bad-option", t.orderedMustBeFlag());
  const size = sizeOption(options.size);
  return ask({ cube: [Array.from(images, readImage), size, ordered] });
}
