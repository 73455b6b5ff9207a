// The page's side of a search: it checks each answer, and hands a deep cube to the optimal solver.

/** @import { JobProgress, JobSolution, SearchHandover } from "#boundary" */
/** @import { solve as Solve } from "../lib/solving.js" */
/** @import { OptionsOf, Thread, Watch } from "../lib/thread.js" */
/** @import { Progress } from "../types.js" */
/** @import { SearchOptions, SearchResult } from "./types.js" */

import * as t from "#texts/coach";
import { failure } from "../lib/errors.js";
import { clipped } from "../lib/limits.js";
import { verifyAnswer } from "./verify.js";

/** @param {unknown} value */
const fitToSend = (value) =>
  /** @type {string} */ (typeof value === "string" ? clipped(value) : value);

/** @param {unknown} cube */
export function cubeToSend(cube) {
  if (typeof cube === "string") return clipped(cube);
  const message = t.cubeMustBeText();
  throw failure("invalid-cube", message, { problems: [{ kind: "length", message, stickers: [] }] });
}

/**
 * @param {Thread} thread
 * @param {typeof Solve} solve
 * @param {unknown} cube
 * @param {SearchOptions} options
 * @returns {Promise<SearchResult>}
 */
export async function search(thread, solve, cube, options) {
  const { signal, onProgress, onSolution, goal, moves, ...rest } = options;
  if (onSolution != null && typeof onSolution !== "function") {
    throw failure("bad-option", t.onSolutionMustBeFunction());
  }
  const request = {
    ...rest,
    cube: cubeToSend(cube),
    goal: fitToSend(goal),
    moves: fitToSend(moves),
  };
  let told = 0;
  /** @param {string[]} news */
  const tell = (news) => {
    told += news.length;
    for (const moves of news) if (!signal?.aborted) onSolution?.(moves);
  };
  /** @param {JobProgress} report */
  const hear = ({ found = [], best, ...progress }) => {
    tell(found);
    onProgress?.(progress);
  };
  const answer = await thread.run("search", request, { signal, onProgress: hear });
  verifyAnswer(answer);
  const { solutions, length, complete } = answer.handover
    ? await prove(solve, answer.cube, answer.handover, options)
    : answer;
  tell(solutions.slice(told));
  return { solutions, length, complete };
}

/**
 * The optimal solver stops at its first shortest solution, so it cannot say that there is no other.
 * @param {typeof Solve} solve
 * @param {string} cube
 * @param {SearchHandover} handover
 * @param {SearchOptions} options
 * @returns {Promise<SearchResult>}
 */
async function prove(solve, cube, handover, options) {
  const { maxLength, tableMB, workers, cache, signal, lang } = options;
  const refuseBeyond = (length = 0) => {
    if (maxLength != null && length > maxLength) {
      throw failure("no-solution", t.noneWithin(maxLength));
    }
  };
  /** @param {Progress} progress */
  const onProgress = (progress) => {
    refuseBeyond(progress.depth);
    options.onProgress?.(progress);
  };
  const resources = { tableMB, workers, cache, signal, lang, onProgress };
  const { moves, length } = await solve(cube, { ...handover, ...resources, method: "optimal" });
  refuseBeyond(length);
  return { solutions: [moves], length, complete: false };
}

/**
 * `solve`, in a metric other than half turns.
 * @param {Thread} thread
 * @param {OptionsOf<"search.solve">} request
 * @param {Watch} watch
 * @returns {Promise<JobSolution>}
 */
export async function solveInMetric(thread, request, watch) {
  const answer = await thread.run("search.solve", request, watch);
  verifyAnswer(answer);
  const {
    solutions: [moves],
    length,
  } = answer;
  return { moves, length, optimal: true, stages: [{ name: "solution", moves }] };
}
