// The public module. Importing it loads nothing more: each wasm module waits until it is needed.

import { defineElement } from "./element/element.js";

export * from "./big/types.js";
export * from "./coach/lesson-types.js";
export * from "./coach/speed-types.js";
export * from "./coach/types.js";
export { svg } from "./element/pictures.js";
export * from "./element/types.js";
export { alg } from "./lib/alg.js";
export { review, search } from "./lib/coaching.js";
export { applyMoves, check } from "./lib/cubes.js";
export { algorithms, circuit, pll } from "./lib/explore.js";
export { addLanguage } from "./lib/languages.js";
export { scan } from "./lib/scanner.js";
export { prepare, scramble, solve } from "./lib/solving.js";
export { deleteTables, savedTables } from "./lib/table-storage.js";
export * from "./types.js";

if (globalThis.customElements) defineElement();
