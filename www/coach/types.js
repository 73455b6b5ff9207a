// The public types of `search`.

/** @import { Order, Progress } from "../types.js" */

/**
 * How moves are counted. `R2` is 2 in `qtm`. A slice is two face turns, except in `stm`.
 * @typedef {"htm" | "qtm" | "stm"} Metric
 */

/**
 * @typedef {"solved" | "cross" | "xcross" | "xxcross" | "f2l" | "oll" | "eo" | "eoline" | "eocross"
 *   | "2x2x2" | "first-block" | "dr" | "htr"} GoalName
 */

/**
 * @typedef {object} SearchOptions
 * @property {GoalName | (string & {})} [goal] A name, for the cube as held with D first, or stickers
 *   in the cube's own symbols, where `?` is any colour. Solved by default.
 * @property {string} [moves] Such as `R U` or `M U2`. Each may be repeated. The six faces by default.
 * @property {Metric} [metric] `htm` by default.
 * @property {number} [limit] The most solutions to give. 1 by default.
 * @property {number} [extra] How many moves beyond the shortest are welcome. 0 by default.
 * @property {number} [maxLength] The longest solution accepted.
 * @property {Order} [order] Forces the order of the cube's stickers, and the goal's.
 * @property {AbortSignal} [signal] Stops the call, which then rejects with the signal's reason.
 * @property {(progress: Progress) => void} [onProgress]
 * @property {(moves: string) => void} [onSolution] Is given each solution, soon after it is found.
 * @property {number} [tableMB] As for `solve`, if the optimal solver takes over.
 * @property {number} [workers] Likewise.
 * @property {boolean} [cache] Likewise.
 * @property {string} [lang] The language of its words, such as `fr`. English by default.
 */

/**
 * @typedef {object} SearchResult
 * @property {string[]} solutions Shortest first.
 * @property {number} length That of the shortest, in the metric, and proven.
 * @property {boolean} complete Whether it is proven that there are no more within `extra`.
 */

export {};
