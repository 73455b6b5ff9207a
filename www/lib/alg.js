// What can be done with moves without knowing the size of the cube.

import * as widget from "#wasm/widget";
import { inWidget, movesText } from "./cubes.js";
import { loadDeferred } from "./widget.js";

/**
 * @template T
 * @param {(text: string) => T} call
 * @param {unknown} moves
 */
async function withMoves(call, moves) {
  const text = movesText(moves);
  return inWidget(() => call(text), {}, loadDeferred);
}

/** Each takes the notation of any size. Moves come back with their brackets written out. */
export const alg = {
  /**
   * The moves that undo these.
   * @param {string} moves
   * @returns {Promise<string>}
   */
  invert: (moves) => withMoves(widget.deferredInvert, moves),

  /**
   * The same moves, left for right.
   * @param {string} moves
   * @returns {Promise<string>}
   */
  mirror: (moves) => withMoves(widget.deferredMirror, moves),

  /**
   * Cancels and merges moves of the same layers, across parallel ones too.
   * @param {string} moves
   * @returns {Promise<string>}
   */
  simplify: (moves) => withMoves(widget.deferredSimplify, moves),

  /**
   * The length in the half turn, quarter turn, slice turn and execution turn metrics.
   * @param {string} moves
   * @returns {Promise<{ htm: number, qtm: number, stm: number, etm: number }>}
   */
  count: (moves) => withMoves(widget.deferredCount, moves),
};
