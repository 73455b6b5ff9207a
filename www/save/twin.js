// A second widget with the cube and the moves of the first, which can be played without disturbing it.

/** @import { QuarterTurnElement } from "#quarterturn" */

import { part } from "../lib/dom.js";

const KEPT =
  "stickers order size setup alg anchor colors highlight mask masked arrows hints letters speed";

/** @param {QuarterTurnElement} cube */
export const attributesOf = (cube) =>
  Object.fromEntries(
    KEPT.split(" ").flatMap((name) =>
      cube.hasAttribute(name) ? [[name, cube.getAttribute(name)]] : [],
    ),
  );

/**
 * @template T
 * @param {QuarterTurnElement} cube
 * @param {(twin: QuarterTurnElement) => Promise<T>} work
 */
export async function withTwin(cube, work) {
  const twin = document.createElement("quarter-turn");
  Object.assign(twin, attributesOf(cube), { controls: "none", inert: true });
  part("#studio").append(twin);
  try {
    await twin.ready;
    return await work(twin);
  } finally {
    twin.remove();
  }
}
