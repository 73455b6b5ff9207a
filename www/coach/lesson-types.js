// The public types of the beginner's method.

/** @import { Order, Progress } from "../types.js" */

/**
 * @typedef {object} BeginnerOptions
 * @property {"beginner"} method
 * @property {"U" | "R" | "F" | "D" | "L" | "B" | "any"} [first] The face whose colour is solved
 *   first, or `any` for the one that takes the fewest moves. `U` by default.
 * @property {"htm" | "stm"} [metric] It turns no slice, so these are the same.
 * @property {Order} [order] Forces the order of the cube's stickers.
 * @property {AbortSignal} [signal] Stops the call, which then rejects with the signal's reason.
 * @property {(progress: Progress) => void} [onProgress] Never called, since there is no search.
 * @property {string} [lang] The language of its words, such as `fr`. English by default.
 */

/**
 * @typedef {"hold" | "cross" | "first-layer" | "second-layer" | "last-cross" | "last-edges"
 *   | "last-corners-placed" | "last-corners-twisted"} BeginnerStageName
 */

/**
 * @typedef {object} SolutionStep
 * @property {string} moves
 * @property {string} text What to look for, what to do and why, and what comes of it.
 * @property {string} [sequence] The sequence that the moves are, whole, such as `right-hand`.
 * @property {string} [case] The case that it solves, by its name in `algorithms.cases`.
 */

/**
 * @typedef {object} BeginnerSolution
 * @property {string} moves Face turns, and turns of the whole cube. They end solved, held some way.
 * @property {number} length Turning the whole cube is no move.
 * @property {boolean} optimal True only when there is nothing to do.
 * @property {{ name: BeginnerStageName, moves: string, steps: SolutionStep[] }[]} stages All eight,
 *   though some may be empty.
 * @property {Order} order How the cube was read.
 */

export {};
