// The wasm modules that run jobs. Bundlers find the files to copy by this very form of `new URL`.

import { compile, lazy } from "./load.js";

/** @typedef {ReturnType<typeof jobModule>} JobModule */

/**
 * @param {() => URL} wasmUrl
 * @param {() => URL} workerUrl
 */
function jobModule(wasmUrl, workerUrl) {
  return { wasmUrl, workerUrl, compile: lazy(() => compile(wasmUrl())) };
}

/** Scrambles, and the staged, short and 2x2x2 solvers: all that most widgets need. */
export const solver = jobModule(
  () => new URL("./quarterturn-solver.wasm", import.meta.url),
  () => new URL("./quarterturn-solver.js", import.meta.url),
);

/** The same, with the optimal solver, the PLL atlas and the circuit. */
export const prover = jobModule(
  () => new URL("./quarterturn-prover.wasm", import.meta.url),
  () => new URL("./quarterturn-prover.js", import.meta.url),
);

/** The search for any goal, and the methods for people. */
export const coach = jobModule(
  () => new URL("./quarterturn-coach.wasm", import.meta.url),
  () => new URL("./quarterturn-coach.js", import.meta.url),
);

/** Solving and scrambling from the 4x4x4 up. */
export const big = jobModule(
  () => new URL("./quarterturn-big.wasm", import.meta.url),
  () => new URL("./quarterturn-big.js", import.meta.url),
);

export const scanner = jobModule(
  () => new URL("./quarterturn-scanner.wasm", import.meta.url),
  () => new URL("./quarterturn-scanner.js", import.meta.url),
);
