// The public types for speedcubers: their methods, their cases and the review.

/** @import { Order, Progress } from "../types.js" */
/** @import { SolutionStep } from "./lesson-types.js" */

/** @typedef {"cfop" | "roux" | "zz"} SpeedMethod */

/**
 * @typedef {object} SpeedOptions
 * @property {SpeedMethod} method
 * @property {"U" | "R" | "F" | "D" | "L" | "B" | "any"} [first] The face whose colour goes
 *   underneath, or `any` for the one that takes the fewest moves. `U` by default.
 * @property {number} [timeMs] How long to look further ahead for a shorter solve. 0 by default.
 * @property {"stm"} [metric] The only one that these methods count in.
 * @property {Order} [order] Forces the order of the cube's stickers.
 * @property {AbortSignal} [signal] Stops the call, which then rejects with the signal's reason.
 * @property {(progress: Progress) => void} [onProgress]
 * @property {string} [lang] The language of its words, such as `fr`. English by default.
 */

/**
 * @typedef {"hold" | "cross" | "pair-1" | "pair-2" | "pair-3" | "pair-4" | "oll" | "pll"
 *   | "first-block" | "second-block" | "cmll" | "lse"
 *   | "eoline" | "left-block" | "right-block" | "ocll"} SpeedStageName
 */

/**
 * @typedef {object} SpeedSolution
 * @property {string} moves Of any kind. They end solved, held some way.
 * @property {number} length In `stm`.
 * @property {boolean} optimal True only when there is nothing to do.
 * @property {{ name: SpeedStageName, moves: string, steps: SolutionStep[] }[]} stages All of the
 *   method's, though some may be empty.
 * @property {Order} order How the cube was read.
 */

/** @typedef {"f2l" | "oll" | "pll" | "cmll"} CaseSet */

/**
 * @typedef {object} AlgorithmCase
 * @property {string} name Such as `27` in OLL, `T` in PLL or `h rows` in CMLL.
 * @property {string} facelets A cube with the case.
 * @property {number} probability How often it comes up. What the set's cases leave of 1 is the skip's.
 * @property {string[]} algorithms Each solves the case as `facelets` has it. The popular ones come
 *   first, and the last is a shortest.
 */

/**
 * @typedef {object} ReviewStage
 * @property {string} name
 * @property {string} moves
 * @property {string} [case] The case that it began with.
 * @property {string} [shorter] Fewer moves that would have done the same, from where it began.
 */

/**
 * @typedef {object} Review
 * @property {boolean} solved Whether the cube ends solved, held any way.
 * @property {SpeedMethod | "beginner" | null} method
 * @property {ReviewStage[]} stages Their moves, joined, are the solution's.
 */

export {};
