// Solving and scrambling. Both search, so the solver module does them off the caller's thread.

/** @import { JobSolution } from "#boundary" */
/** @import { AnySizeScrambleOptions, BigOptions, BigSolution } from "../big/types.js" */
/** @import { BeginnerOptions, BeginnerSolution } from "../coach/lesson-types.js" */
/** @import { SpeedOptions, SpeedSolution } from "../coach/speed-types.js" */
/** @import { Order, PrepareOptions, Scramble, ScrambleOptions, Solution, SolveOptions } from "../types.js" */
/** @import { UnverifiedProgress } from "./options.js" */

import * as t from "#texts/module";
import { bigThread, loadBig } from "./big.js";
import { coachThread, loadCoach } from "./coach.js";
import { readCube } from "./cubes.js";
import { failure } from "./errors.js";
import { explorer } from "./explore.js";
import { inLanguage } from "./languages.js";
import { loadProver } from "./prover.js";
import { sharedThread } from "./thread.js";
import { verifyScramble, verifySolution } from "./verify.js";

/**
 * @param {string} goal
 * @param {{ cube: string, order: Order }} like The cube that it is the goal of.
 * @param {SolveOptions} options
 */
async function readGoal(goal, like, { order, signal, lang }) {
  try {
    return (await readCube(goal, { order, signal, lang, name: "goal", like })).facelets;
  } catch (/** @type {any} */ error) {
    if (error?.code === "invalid-cube") error.message = t.goalNotReal(error.message);
    throw error;
  }
}

/** @param {object} options */
const asksForBig = (options) => "size" in options && Number(options.size) > 3;

/**
 * Solves a cube that is already in the letters URFDLB.
 * @param {{ facelets: string, order: Order }} cube
 * @param {string | undefined} goal
 * @param {SolveOptions} options
 * @returns {Promise<Solution>}
 */
async function search({ facelets, order }, goal, { signal, onProgress, ...rest }) {
  // The small cubes' solvers cannot read a big goal, and so cannot say this of it.
  if (goal && goal.length !== facelets.length) throw failure("bad-option", t.goalOtherSize());
  const request = { ...rest, cube: facelets, goal: goal ?? null };
  const isBig = facelets.length > 54 || asksForBig(rest);
  /** @param {JobSolution} solution */
  const verified = (solution) => {
    // That module's own script checks its answers.
    if (!isBig) verifySolution(solution, facelets, goal);
    return { ...solution, order };
  };
  /** @param {UnverifiedProgress} progress */
  const report = ({ best, ...progress }) =>
    onProgress?.(best ? { ...progress, best: verified(best) } : progress);
  const watch = { signal, onProgress: report };
  if (isBig) return verified(await (await loadBig(signal)).solve(bigThread, request, watch));
  if ((rest.metric ?? "htm") !== "htm") {
    return {
      ...(await (await loadCoach(signal)).solveInMetric(coachThread, request, watch)),
      order,
    };
  }
  const isOptimal = rest.method === "optimal";
  if (isOptimal && facelets.length === 54) {
    return verified(await (await loadProver(signal)).prove(request, watch));
  }
  if (isOptimal && rest.faces != null) {
    return verified(await explorer.run("pocket.solveInFaces", request, watch));
  }
  return verified(await sharedThread.run("solve", request, watch));
}

/** @param {unknown} cube */
const isPlain = (cube) => typeof cube === "string" && /^[URFDLB]{54}$/.test(cube);

/**
 * @param {{ method?: unknown } | undefined} options
 * @returns {options is BeginnerOptions | SpeedOptions}
 */
const isForPeople = (options) =>
  ["beginner", "cfop", "roux", "zz"].some((it) => it === options?.method);

/**
 * Solves a cube as a beginner can learn to, and explains each step.
 * @overload
 * @param {string} cube 54 stickers, or 24 for a 2x2x2, in any six symbols.
 * @param {BeginnerOptions} options
 * @returns {Promise<BeginnerSolution>}
 */
/**
 * Solves a 3x3x3 as a speedcuber would, and names each step.
 * @overload
 * @param {string} cube 54 stickers, in any six symbols.
 * @param {SpeedOptions} options
 * @returns {Promise<SpeedSolution>}
 */
/**
 * Solves a cube from 4x4x4 to 40x40x40. It needs no `size`, but has the stages' names in its type with one.
 * @overload
 * @param {string} cube 6n² stickers, in any six symbols.
 * @param {BigOptions} options
 * @returns {Promise<BigSolution>}
 */
/**
 * Finds face turns that solve a cube, as it is held.
 * @overload
 * @param {string} cube 6n² stickers, such as 54, in any six symbols.
 * @param {SolveOptions} [options]
 * @returns {Promise<Solution>}
 */
/**
 * For a method that is chosen as the program runs.
 * @overload
 * @param {string} cube
 * @param {SolveOptions | BeginnerOptions} [options]
 * @returns {Promise<Solution | BeginnerSolution>}
 */
/**
 * Likewise, among them all.
 * @overload
 * @param {string} cube
 * @param {SolveOptions | BeginnerOptions | SpeedOptions} [options]
 * @returns {Promise<Solution | BeginnerSolution | SpeedSolution>}
 */
/**
 * Again, since `Parameters` and `ReturnType` see only the last overload.
 * @overload
 * @param {string} cube 6n² stickers, such as 54, in any six symbols.
 * @param {SolveOptions} [options]
 * @returns {Promise<Solution>}
 */
/**
 * @param {string} cube
 * @param {any} [given]
 * @returns {Promise<Solution | BeginnerSolution | SpeedSolution | BigSolution>}
 */
export async function solve(cube, given) {
  /** @type {SolveOptions | BeginnerOptions | SpeedOptions | undefined} */
  const options = given;
  const needsCoach = isForPeople(options) || (options?.metric ?? "htm") !== "htm";
  return inLanguage(options, (options) => solveByMethod(cube, options), needsCoach);
}

/**
 * @param {string} cube
 * @param {SolveOptions | BeginnerOptions | SpeedOptions} options
 */
async function solveByMethod(cube, options) {
  if (isForPeople(options)) {
    return (await loadCoach(options.signal)).teach(coachThread, cube, options);
  }
  const { method, order, goal, signal, lang } = options;
  if (method !== "optimal") {
    // Most programs give plain letters, and so never load the widget module. Those that are not a
    // real cube as they stand may be in another order, or need a diagnosis.
    if (order == null && goal == null && isPlain(cube)) {
      try {
        return await search({ facelets: cube, order: "URFDLB" }, undefined, options);
      } catch (/** @type {any} */ error) {
        if (error?.code !== "invalid-cube") throw error;
      }
    }
    // The worker starts while the widget module loads, unless the cube looks like a big one.
    if (typeof cube !== "string" || !/\w{96}/.test(cube)) sharedThread.start();
  }
  const read = await readCube(cube, { order, signal, lang });
  const like = { cube, order: read.order };
  return search(read, goal == null ? undefined : await readGoal(goal, like, options), options);
}

/**
 * Builds or loads the optimal solver's table ahead of `solve`, and gives it to each worker.
 * @param {PrepareOptions} [options]
 * @returns {Promise<{ tableMB: number }>} The size of the table that is now ready.
 */
export async function prepare(options) {
  return inLanguage(options, async (given) => (await loadProver(given.signal)).prepare(given));
}

/**
 * Above the 4x4x4 its moves are random ones, as many as the WCA has.
 * @overload
 * @param {AnySizeScrambleOptions} options
 * @returns {Promise<Scramble>}
 */
/**
 * Picks a cube, every one equally likely, and gives moves that make it from the solved one.
 * @overload
 * @param {ScrambleOptions} [options]
 * @returns {Promise<Scramble>}
 */
/** @param {AnySizeScrambleOptions} [options] */
export function scramble(options) {
  return inLanguage(options, draw);
}

/** @param {AnySizeScrambleOptions} options */
async function draw({ seed, signal, ...rest }) {
  const request = { ...rest, seed: seed ?? randomSeed() };
  const hasCase = (rest.set ?? rest.case) != null;
  if (asksForBig(rest) && !hasCase) {
    return (await loadBig(signal)).scramble(bigThread, request, { signal });
  }
  const drawn = await (hasCase ? explorer : sharedThread).run("scramble", request, { signal });
  verifyScramble(drawn);
  return drawn;
}

/** As many random bits as a number holds exactly. */
function randomSeed() {
  return Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
}
