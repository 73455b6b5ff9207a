// What the page's state asks of the player and of the module.

/** @import { CircuitEffect, CircuitMessage } from "#boundary" */
/** @import { QuarterTurnElement } from "#quarterturn" */

import { circuit } from "#quarterturn";
import { say } from "../shared/language.js";

async function timedWalk() {
  const start = performance.now();
  return { ...(await circuit.verify()), ms: performance.now() - start };
}

/**
 * @param {CircuitEffect} effect
 * @param {QuarterTurnElement} cube
 * @param {(message: CircuitMessage) => void} send
 */
export function perform(effect, cube, send) {
  const fail = (/** @type {Error} */ { message }) => send({ failed: say(message) });
  switch (effect.type) {
    case "load":
      cube.stickers = effect.stickers;
      cube.alg = effect.alg;
      return cube.seek(effect.position);
    case "play":
      return cube.play();
    case "pause":
      return cube.pause();
    case "step":
      return cube.step(effect.count);
    case "find":
      return circuit.indexOf(effect.stickers).then((found) => send({ found }), fail);
    case "verify":
      return timedWalk().then((verified) => send({ verified }), fail);
    default:
      return /** @satisfies {never} */ (effect);
  }
}
