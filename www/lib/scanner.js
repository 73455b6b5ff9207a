// The way into the scanner, all of which is downloaded at its first use.

/** @import { ScanRequest } from "#boundary" */
/** @import { Outcome, Wish } from "../scanner/dialog.js" */
/** @import { Scan, ScanCubeOptions, ScanFace, ScanImage } from "../types.js" */
/** @import { Language } from "./words.js" */

import { importScript } from "./connect.js";
import { inLanguage, languageOf } from "./languages.js";
import { lazy } from "./load.js";
import { scanner } from "./modules.js";
import { Thread } from "./thread.js";
import { trusted } from "./trusted.js";

const thread = new Thread(scanner);
/** @param {Language} [language] */
const askIn = (language) => (/** @type {ScanRequest} */ request) =>
  thread.call("scan", request, {}, language);

/** @type {() => Promise<typeof import("../scanner/entry.js")>} */
const load = lazy(() => {
  thread.start();
  return importScript(scanner.workerUrl());
});

/**
 * Opens the scanner's dialog, until it has a cube or is closed.
 * @param {Wish} wish
 * @param {Language} [language]
 * @returns {Promise<Outcome>}
 */
export const scanWithCamera = async (wish, language) =>
  (await load()).openDialog(askIn(language), trusted(), wish);

/**
 * @template T
 * @param {{ lang?: string } | undefined} options
 * @param {(calls: Awaited<ReturnType<typeof load>>, ask: ReturnType<typeof askIn>) => Promise<T>} call
 */
const scanning = (options, call) =>
  inLanguage(options, async () => call(await load(), askIn(languageOf(options?.lang))));

/** Reads a cube from pictures. */
export const scan = {
  /**
   * Finds a face, from 2×2 to 7×7, anywhere in a picture.
   * @param {ScanImage} image
   * @param {{ size?: number, lang?: string }} [options] By default the size is worked out.
   * @returns {Promise<ScanFace | null>}
   */
  face: (image, options) => scanning(options, ({ face }, ask) => face(ask, image, options ?? {})),

  /**
   * Names the colours of a whole cube.
   * @param {readonly ArrayLike<number>[]} colors 6n² of `[r, g, b]`, for n up to 7, in the standard order.
   * @param {{ lang?: string }} [options]
   * @returns {Promise<Scan>}
   */
  colors: (colors, options) => scanning(options, (calls, ask) => calls.colors(ask, colors)),

  /**
   * Reads a cube from a picture of each face.
   * @param {readonly ScanImage[]} images
   * @param {ScanCubeOptions} [options]
   * @returns {Promise<Scan>}
   */
  cube: (images, options) => scanning(options, ({ cube }, ask) => cube(ask, images, options ?? {})),
};
