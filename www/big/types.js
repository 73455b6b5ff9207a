// The public types of solving and scrambling from the 4x4x4 up.

/** @import { Progress, ScrambleOptions, Solution, SolveOptions } from "../types.js" */

/**
 * @typedef {"first-centers" | "other-centers" | "center-blocks" | "inner-edges" | "oriented-edges"
 *   | "first-edges" | "reduction" | "finish" | "goal" | "solution"} BigStageName
 */

/**
 * Up to the 7x7x7 its moves are outer block turns, such as `R`, `Rw` and `3Rw`, and its stages are
 * the solver's phases. Above, it may also turn one inner layer, as in `5R`.
 * @typedef {Omit<Solution, "stages"> & { stages: { name: BigStageName, moves: string }[] }} BigSolution
 */

/**
 * @typedef {object} BigOnlyOptions
 * @property {number} size The cube's, from 4 to 40. A cube of another size is refused.
 * @property {"staged" | "short"} [method] These are one solver.
 * @property {(progress: Omit<Progress, "best"> & { best?: BigSolution }) => void} [onProgress]
 */

/**
 * @typedef {BigOnlyOptions
 *   & Pick<SolveOptions, "order" | "goal" | "timeMs" | "cache" | "signal" | "lang">} BigOptions
 */

/**
 * `size` is from 2 to 40.
 * @typedef {Omit<ScrambleOptions, "size"> & { size?: number }} AnySizeScrambleOptions
 */

export {};
