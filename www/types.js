// The module's public types. The build turns them into quarterturn.d.ts.

/**
 * The order of a cube's stickers: by faces, or `net` for the unfolded cross read row by row.
 * @typedef {"URFDLB" | "ULFRBD" | "UDFBRL" | "net"} Order
 */

/**
 * One reason why some stickers are not a real cube.
 * @typedef {object} Problem
 * @property {"length" | "unknown" | "colors" | "centers" | "order" | "piece" | "duplicate" | "twist" | "flip" | "parity"} kind
 * @property {string} message
 * @property {number[]} stickers The stickers at fault, as indices in the standard order.
 */

/**
 * A real cube that the user may have meant.
 * @typedef {object} Repair
 * @property {string} description
 * @property {string} facelets
 */

/**
 * ICU messages, by catalogue and id, as in `{ "www/player": { "play": "Abspielen" } }`.
 * @typedef {Record<string, Record<string, string>>} LanguageTexts
 */

/**
 * @typedef {object} CheckOptions
 * @property {Order} [order] Forces an order. By default it is worked out.
 * @property {string} [lang] The language of its words, such as `fr`. English by default.
 */

/**
 * @typedef {object} CheckResult
 * @property {boolean} valid
 * @property {string} [facelets] In the standard order, named by the centres, when the text can be read.
 * @property {Order} [order] How the text was read.
 * @property {Problem[]} problems
 * @property {Repair[]} repairs Likeliest first.
 */

/**
 * @typedef {"top-edges" | "top-corners" | "middle-edges" | "bottom-cross" | "bottom-edges"
 *   | "bottom-corners-placed" | "bottom-corners-twisted" | "solution"} StageName
 */

/**
 * @typedef {object} Stage
 * @property {StageName} name
 * @property {string} moves Perhaps none.
 */

/**
 * @typedef {object} Solution
 * @property {string} moves Face turns, written as `R U2 F'`.
 * @property {number} length A half turn counts as one move, unless `metric` says otherwise.
 * @property {boolean} optimal True only when proven shortest among the allowed faces.
 * @property {Stage[]} stages Their moves, joined, are `moves`. Only the staged method has several.
 * @property {Order} order How the cube was read.
 */

/**
 * News of a call that is still working. Each field is there when it applies.
 * @typedef {object} Progress
 * @property {string} phase `tables` while a table is built, then `search`, or `waiting` for another
 *   call or tab. The optimal method also has `loading`, `saving` and `copying` (to other workers).
 * @property {number} [fraction] How much of the phase is done, from 0 to 1.
 * @property {number} [depth] The length of solution being searched for. Optimal: none is shorter.
 * @property {number} [nodes] How many cubes the search has looked at.
 * @property {Solution} [best] The best solution so far.
 * @property {number} [rate] Optimal: nodes a second, of all workers together.
 * @property {number} [remainingMs] Optimal: an estimate of the time that this depth still needs.
 * @property {number} [elapsedMs] Optimal: how long the call had run when the search made this report.
 * @property {string} [checkpoint] Optimal: the state of the proof, for the option `resume`. It comes
 *   with each new depth or solution, and about once a second.
 * @property {string} [notice] Optimal: a setback that the call is working around, in plain words.
 */

/**
 * @typedef {Pick<SolveOptions, "tableMB" | "workers" | "cache" | "signal" | "onProgress" | "lang">} PrepareOptions
 */

/**
 * @typedef {object} SolveOptions
 * @property {"staged" | "short" | "optimal"} [method] `staged` by default. Each solves a 2x2x2 optimally.
 * @property {Order} [order] Forces the order of the cube's stickers, and the goal's.
 * @property {string} [goal] A cube to reach instead of the solved one, named by its own centres.
 * @property {import("./coach/types.js").Metric} [metric] `htm` by default. The others need the optimal method, or a 2x2x2.
 * @property {AbortSignal} [signal] Stops the call, which then rejects with the signal's reason.
 * @property {(progress: Progress) => void} [onProgress]
 * @property {boolean} [macros] Staged: `false` searches the twelve quarter turns in every stage.
 * @property {number} [maxLength] Short, and any 2x2x2: the longest answer accepted. 20 by default.
 * @property {number} [timeMs] Short: how long to keep improving the answer. 0 by default.
 * @property {number} [tableMB] Optimal: the largest table that one worker may hold. 256 by default, or 32 on a touch device.
 * @property {number} [workers] Optimal: how many workers search. 1 by default.
 * @property {boolean} [cache] Optimal: keep the table in the browser's storage.
 * @property {string} [faces] Optimal: the only faces to turn, such as `RUF`.
 * @property {string} [resume] Optimal: a `checkpoint` to go on from. One that does not fit is ignored.
 * @property {string} [lang] The language of its words, such as `fr`. English by default.
 */

/**
 * @typedef {object} ScrambleOptions
 * @property {number} [seed] An integer. Within one release, a seed always gives the same scramble.
 * @property {2 | 3} [size] 3 by default.
 * @property {import("./coach/speed-types.js").CaseSet} [set] Makes a cube that has one of the set's cases.
 * @property {string} [case] That case, by its name. By default each comes as often as in a solve.
 * @property {AbortSignal} [signal]
 * @property {string} [lang] The language of its words, such as `fr`. English by default.
 */

/**
 * @typedef {object} Scramble
 * @property {string} moves
 * @property {string} facelets The solved cube after the moves.
 */

/**
 * One of the 21 ways in which the last layer's pieces can be out of place.
 * @typedef {object} PllCase
 * @property {string} name Such as `T` or `Ga`.
 * @property {string} facelets
 * @property {string[][]} cycles What the solutions do: each place takes the piece of the next.
 * @property {number} classSize How many of the 288 permutations are this case.
 * @property {string} solution A shortest solution of `facelets`.
 * @property {string} solutionRUF A shortest one that turns only R, U and F.
 */

/**
 * `before`, the named case's solution, then `after` solve the cube. Each of the two is a U turn or empty.
 * @typedef {object} PllMatch
 * @property {string} name `skip` when U turns are enough.
 * @property {string} before
 * @property {string} after
 */

/**
 * @typedef {object} CircuitReport
 * @property {number} moves
 * @property {number} distinct How many different states the walk met.
 * @property {boolean} closed Whether it ended solved.
 */

/**
 * Rows of RGBA pixels, or in a page anything that can be drawn.
 * @typedef {{ width: number, height: number, data: ArrayLike<number> } | CanvasImageSource} ScanImage
 */

/**
 * @typedef {object} ScanFace
 * @property {number} size Stickers along one edge.
 * @property {[x: number, y: number][]} corners The face's own, clockwise from the top left, in pixels.
 * @property {[r: number, g: number, b: number][]} colors Row by row, from 0 to 255.
 */

/**
 * @typedef {object} ScanCubeOptions
 * @property {number} [size] By default it is worked out.
 * @property {boolean} [ordered] The images are U R F D L B, each upright as in the net. Otherwise
 *   they may come in any order and rotation, and the first becomes the front.
 * @property {string} [lang] The language of its words, such as `fr`. English by default.
 */

/**
 * With `unsure` and `alternatives` both empty, the scan claims to be right.
 * @typedef {object} Scan
 * @property {string} facelets In the standard order, in the letters URFDLB.
 * @property {boolean} valid Whether that is a real cube. If not, `check` says why.
 * @property {number[]} unsure The stickers to ask the user about, as indices into `facelets`.
 * @property {string[]} alternatives Other real cubes that fit about as well, likeliest first.
 * @property {string[]} palette The colours of U R F D L B, as words such as `white`.
 */

/**
 * @typedef {"invalid-cube" | "bad-notation" | "bad-option" | "too-large" | "no-solution"
 *   | "out-of-memory" | "load-failed" | "solver-failed"} ErrorCode
 */

/**
 * What a failed call rejects with. `problems` comes with `invalid-cube`, `position` (an index into
 * the string) with `bad-notation`, and `file` with `load-failed`.
 * @typedef {Error & { code: ErrorCode, problems?: Problem[], position?: number, file?: string }} QuarterturnError
 */

export {};
