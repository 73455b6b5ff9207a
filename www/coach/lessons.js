// The page's side of the methods for people, and of the review.

/** @import { Thread, Watch } from "../lib/thread.js" */
/** @import { BeginnerOptions, BeginnerSolution } from "./lesson-types.js" */
/** @import { Review, SpeedOptions, SpeedSolution } from "./speed-types.js" */

import * as t from "#texts/coach";
import { failure } from "../lib/errors.js";
import { clipped } from "../lib/limits.js";
import { cubeToSend } from "./calls.js";
import { verifyLesson } from "./verify.js";

/**
 * @param {Thread} thread
 * @param {unknown} cube
 * @param {Partial<BeginnerOptions | SpeedOptions>} options
 */
export async function teach(thread, cube, { signal, onProgress, ...rest }) {
  const watch = /** @type {Watch} */ ({ signal, onProgress });
  const answer = await thread.run("lesson", { ...rest, cube: cubeToSend(cube) }, watch);
  verifyLesson(answer);
  const { cube: _, ...solution } = answer;
  return /** @type {BeginnerSolution | SpeedSolution} */ (solution);
}

/**
 * @param {Thread} thread
 * @param {unknown} scramble
 * @param {unknown} solution
 * @param {{ signal?: AbortSignal, lang?: string }} options
 */
export async function review(thread, scramble, solution, { signal, lang }) {
  if (typeof scramble !== "string" || typeof solution !== "string") {
    throw failure("bad-notation", t.reviewNeedsText(), { position: 0 });
  }
  const request = { scramble: clipped(scramble), solution: clipped(solution), lang };
  return /** @type {Review} */ (await thread.run("review", request, { signal }));
}
