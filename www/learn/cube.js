// The page's <quarter-turn>: loads it, and reports what the pupil does to it.

/** @import { LearnEffect } from "#boundary" */
/** @import { QuarterTurnElement } from "#quarterturn" */
/** @import { Send } from "./parts.js" */

import { keyOf } from "../lib/input.js";

/** Keys that would step through the last turn, behind the page's back. */
const PLAYBACK_KEYS = [" ", ",", ".", "Home", "End"];

/**
 * @param {QuarterTurnElement} cube
 * @param {Send} send
 */
export function mountCube(cube, send) {
  /** The positions that the element passes through while the page loads it are not the pupil's. */
  let isLoading = false;

  cube.addEventListener("position", () => {
    if (!isLoading) send({ position: { index: cube.index, playing: cube.playing } });
  });
  cube.addEventListener("change", ({ detail: { move } }) => move && send({ turned: move }));
  // Looking round lasts only as long as the drag, since the words assume the front.
  for (const type of ["pointerup", "pointercancel"])
    cube.addEventListener(type, () => cube.press("0"));
  window.addEventListener(
    "keydown",
    (event) => {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      if (!cube.turnable || ctrlKey || metaKey || altKey) return;
      if (target !== cube && /^[ludfr]$|^[xy]$/i.test(key)) cube.press(keyOf(event));
      if (target === cube && PLAYBACK_KEYS.includes(key)) event.stopPropagation();
    },
    true,
  );

  return {
    /** @param {Extract<LearnEffect, { type: "load" }>} effect */
    load({ stickers, alg, position, animated }) {
      isLoading = true;
      Object.assign(cube, { stickers, setup: "", alg, speed: animated ? 5 : 1.5 });
      if (cube.playing) cube.pause();
      if (cube.index > 0) cube.seek(0);
      if (animated) cube.step(position);
      else if (position > 0) cube.seek(position);
      isLoading = false;
    },
  };
}
