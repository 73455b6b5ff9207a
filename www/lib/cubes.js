// Reading and turning cubes. This is quick, so the widget module does it on the caller's thread.

/** @import { CheckOptions, CheckResult, Order } from "../types.js" */

import * as t from "#texts/module";
import * as widget from "#wasm/widget";
import { failure, toError } from "./errors.js";
import { inLanguage, languageOf } from "./languages.js";
import { clipped } from "./limits.js";
import { abortable, checkOptions } from "./options.js";
import { loadDeferred, loadWidget } from "./widget.js";
import { speaking } from "./words.js";

/**
 * @template T
 * @param {() => T} call
 * @param {{ signal?: AbortSignal, lang?: string }} [options]
 * @param {() => Promise<unknown>} [load] `loadDeferred`, for a call to the module's second part.
 */
export async function inWidget(call, { signal, lang } = {}, load = loadWidget) {
  await abortable(load(), signal);
  try {
    return speaking(languageOf(lang), call);
  } catch (thrown) {
    throw toError(thrown);
  }
}

/**
 * @param {unknown} cube
 * @param {string} name
 */
function cubeText(cube, name = "cube") {
  if (typeof cube === "string") return clipped(cube);
  const message = name === "goal" ? t.goalMustBeText() : t.cubeMustBeText();
  throw failure("invalid-cube", message, { problems: [{ kind: "length", message, stickers: [] }] });
}

/** @param {unknown} order */
function orderText(order) {
  if (order == null || typeof order === "string") return order ?? undefined;
  throw failure("bad-option", t.orderMustBeText());
}

/** @param {unknown} moves */
export function movesText(moves) {
  if (typeof moves === "string") return clipped(moves);
  throw failure("bad-notation", t.movesMustBeText(), { position: 0 });
}

/**
 * Turns a cube of any size. Its symbols are moved as they are, so it need not be a real one.
 * @param {string} moves WCA or SiGN notation, such as `R U2 F'` or `[R, U]3`.
 * @param {string} [cube] Solved by default, in the letters URFDLB.
 * @param {{ size?: number, lang?: string }} [options] `size`, from 2 to 40, is that of the cube, or else 3.
 * @returns {Promise<string>} The stickers after the moves.
 */
export async function applyMoves(moves, cube, options) {
  const { size, lang } = checkOptions(options);
  // Rust refuses NaN, and says what a size must be.
  const width = size == null || typeof size === "number" ? size : Number.NaN;
  const apply = () =>
    widget.applyMoves(movesText(moves), cube == null ? undefined : cubeText(cube), width);
  return inLanguage({ lang }, (options) => inWidget(apply, options));
}

/**
 * Tells whether some stickers are a real cube. If not, tells why, and what may have been meant.
 * @param {string} cube
 * @param {CheckOptions} [options]
 * @returns {Promise<CheckResult>}
 */
export async function check(cube, options) {
  const { order, lang } = checkOptions(options);
  const call = () => widget.deferredCheck(cubeText(cube), orderText(order));
  return inLanguage({ lang }, (options) => inWidget(call, options, loadDeferred));
}

/**
 * Reads a real cube into the letters that the solver module takes.
 * @param {unknown} cube
 * @param {{ order?: Order, signal?: AbortSignal, name?: string, lang?: string, like?: { cube: unknown, order?: Order } }} [options]
 *   `like` is the cube that this one is the goal of. A big even one names its goal's colours.
 * @returns {Promise<{ facelets: string, order: Order }>}
 */
export async function readCube(cube, { order, name, like, ...options } = {}) {
  const [text, given] = [cubeText(cube, name), orderText(order)];
  const read = await inWidget(() => widget.readRealCube(text, given), options);
  if (read && (!like || read.facelets.length <= 54)) return read;
  const reread = () =>
    like
      ? widget.deferredReadGoal(text, given, cubeText(like.cube), orderText(like.order))
      : widget.deferredReadCube(text, given);
  return inWidget(reread, options, loadDeferred);
}
