// The page's side of solving and scrambling a big cube.

/** @import { JobSolution } from "#boundary" */
/** @import { OptionsOf, Thread, Watch } from "../lib/thread.js" */

import { readPart, writePart } from "../lib/table-storage.js";
import { verifyScramble, verifySolution } from "./verify.js";

/**
 * Gives the worker the stored tables that it lacks.
 * @param {Thread} thread
 * @param {OptionsOf<"big.solve">} request
 * @param {Watch} watch
 * @returns {Promise<() => Promise<void>>} Stores the rest, once they are built.
 */
async function loadTables(thread, request, { signal }) {
  const { format, parts } = await thread.run("big.missing", request, { signal });
  /** @type {number[]} */
  const unsaved = [];
  for (const part of parts) {
    const chunk = await readPart(format, part).catch(() => undefined);
    const isLoaded = chunk && (await thread.run("big.load", { part, chunk }, { signal }));
    if (!isLoaded) unsaved.push(part);
  }
  return async () => {
    for (const part of unsaved) {
      const chunk = await thread.run("big.read", { part });
      if (chunk) await writePart(format, part, chunk);
    }
  };
}

/**
 * @param {Thread} thread
 * @param {OptionsOf<"big.solve">} request
 * @param {Watch} watch
 * @returns {Promise<JobSolution>}
 */
export async function solve(thread, request, watch) {
  /** @param {JobSolution} solution */
  const verified = (solution) => verifySolution(solution, request.cube, request.goal);
  const save = request.cache === true ? await loadTables(thread, request, watch) : undefined;
  const solution = await thread.run("big.solve", request, {
    signal: watch.signal,
    onProgress(progress) {
      if (progress.best) verified(progress.best);
      watch.onProgress?.(progress);
    },
  });
  verified(solution);
  // Tables that cannot be stored are built again the next time.
  await save?.().catch(() => {});
  return solution;
}

/**
 * @param {Thread} thread
 * @param {OptionsOf<"big.scramble">} request
 * @param {Watch} watch
 */
export async function scramble(thread, request, watch) {
  const drawn = await thread.run("big.scramble", request, watch);
  verifyScramble(drawn);
  return drawn;
}
