// The way into the scanner, all of which is downloaded at its first use.

/** @import { ScanRequest } from "#boundary" */
/** @import { Outcome, Wish } from "../scanner/dialog.js" */
/** @import { Scan, ScanCubeOptions, ScanFace, ScanImage } from "../types.js" */

import { importScript } from "./connect.js";
import { lazy } from "./load.js";
import { scanner } from "./modules.js";
import { checkOptions } from "./options.js";
import { Thread } from "./thread.js";
import { trusted } from "./trusted.js";

const thread = new Thread(scanner);
const ask = (/** @type {ScanRequest} */ request) => thread.call("scan", request);

/** @type {() => Promise<typeof import("../scanner/entry.js")>} */
const load = lazy(() => {
  thread.start();
  return importScript(scanner);
});

/**
 * Opens the scanner's dialog, until it has a cube or is closed.
 * @param {Wish} wish
 * @returns {Promise<Outcome>}
 */
export const scanWithCamera = async (wish) => (await load()).openDialog(ask, trusted(), wish);

/** Reads a cube from pictures. */
export const scan = {
  /**
   * Finds a face, from 2×2 to 7×7, anywhere in a picture.
   * @param {ScanImage} image
   * @param {{ size?: number }} [options] By default the size is worked out.
   * @returns {Promise<ScanFace | null>}
   */
  face: async (image, options) => (await load()).face(ask, image, checkOptions(options)),

  /**
   * Names the colours of a whole cube.
   * @param {readonly ArrayLike<number>[]} colors 24 or 54 of `[r, g, b]`, in the standard order.
   * @returns {Promise<Scan>}
   */
  colors: async (colors) => (await load()).colors(ask, colors),

  /**
   * Reads a cube from a picture of each face.
   * @param {readonly ScanImage[]} images
   * @param {ScanCubeOptions} [options]
   * @returns {Promise<Scan>}
   */
  cube: async (images, options) => (await load()).cube(ask, images, checkOptions(options)),
};
