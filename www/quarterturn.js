// The public module. Importing it loads nothing more: each wasm module waits until it is needed.

import { defineElement } from "./element/element.js";

export * from "./coach/lesson-types.js";
export * from "./coach/speed-types.js";
export * from "./coach/types.js";
export * from "./element/types.js";
export { alg } from "./lib/alg.js";
export { review, search } from "./lib/coaching.js";
export { applyMoves, check } from "./lib/cubes.js";
export { algorithms, circuit, pll } from "./lib/explore.js";
export { prepare } from "./lib/optimal/prove.js";
export { deleteTables, savedTables } from "./lib/optimal/storage.js";
export { scan } from "./lib/scanner.js";
export { scramble, solve } from "./lib/solving.js";
export * from "./types.js";

if (globalThis.customElements) defineElement();
