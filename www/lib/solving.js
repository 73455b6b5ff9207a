// Solving and scrambling. Both search, so the solver module does them off the caller's thread.

/** @import { Progress, Scramble, ScrambleOptions, Solution, SolveOptions } from "../types.js" */

import { readCube } from "./cubes.js";
import { prove } from "./optimal/prove.js";
import { checkOptions } from "./options.js";
import { sharedThread } from "./thread.js";

/**
 * @param {string} goal
 * @param {SolveOptions} options
 */
async function readGoal(goal, { order, signal }) {
  try {
    return (await readCube(goal, { order, signal, name: "goal" })).facelets;
  } catch (/** @type {any} */ error) {
    if (error?.code === "invalid-cube")
      error.message = `The goal is not a real cube. ${error.message}`;
    throw error;
  }
}

/**
 * Finds face turns that solve a cube, as it is held.
 * @param {string} cube 54 stickers, or 24 for a 2x2x2, in any six symbols.
 * @param {SolveOptions} [options]
 * @returns {Promise<Solution>}
 */
export async function solve(cube, options) {
  const { signal, onProgress, order: forcedOrder, goal, ...rest } = checkOptions(options);
  // The worker starts while the widget module loads and reads the cube.
  sharedThread.start();
  const reading = { order: forcedOrder, signal };
  const { facelets, order } = await readCube(cube, reading);
  const request = {
    ...rest,
    cube: facelets,
    goal: goal == null ? null : await readGoal(goal, reading),
  };

  /** @param {Progress} progress */
  const report = (progress) =>
    onProgress?.(progress.best ? { ...progress, best: { ...progress.best, order } } : progress);
  const watch = { signal, onProgress: report };
  const solution = await (rest.method === "optimal" && facelets.length === 54
    ? prove(request, watch)
    : sharedThread.run("solve", request, watch));
  return { ...solution, order };
}

/**
 * Picks a cube, every one equally likely, and gives moves that make it from the solved one.
 * @param {ScrambleOptions} [options]
 * @returns {Promise<Scramble>}
 */
export async function scramble(options) {
  const { seed, size, signal } = checkOptions(options);
  return sharedThread.run("scramble", { size, seed: seed ?? randomSeed() }, { signal });
}

/** As many random bits as a number holds exactly. */
function randomSeed() {
  return Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
}
