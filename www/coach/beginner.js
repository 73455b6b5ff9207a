// The page's side of the beginner's method.

/** @import { Thread } from "../lib/thread.js" */
/** @import { BeginnerOptions, BeginnerSolution } from "./lesson-types.js" */

import { cubeToSend } from "./calls.js";
import { verifyLesson } from "./verify.js";

/**
 * @param {Thread} thread
 * @param {unknown} cube
 * @param {Partial<BeginnerOptions>} options
 */
export async function teach(thread, cube, { signal, onProgress, ...rest }) {
  const answer = await thread.run("beginner", { ...rest, cube: cubeToSend(cube) }, { signal });
  verifyLesson(answer);
  const { cube: _, ...solution } = answer;
  return /** @type {BeginnerSolution} */ (solution);
}
