// The worker's code on this thread, where it can be started afresh and its memory can be seen.

import { readFileSync } from "node:fs";

const module = new WebAssembly.Module(readFileSync("dist/quarterturn-solver.wasm"));
let started = 0;

/** An instance of the solver module that has built no table yet, and is given no spare time. */
export async function freshSolver() {
  const { serve } = await import(`../../dist/quarterturn-solver.js?${started++}`);
  let answered;
  const finish = (moves) => {
    answered(moves);
    answered = undefined;
  };
  const send = serve(({ answer }) => answer && finish(answer.moves), 20);

  // The glue keeps its instance to itself, so it is caught as it is made.
  const { Instance } = WebAssembly;
  let memory;
  WebAssembly.Instance = class extends Instance {
    constructor(...args) {
      super(...args);
      memory = this.exports.memory;
      const exports = { ...this.exports, solver_busy: () => Number(Boolean(answered)) };
      Object.defineProperty(this, "exports", { value: exports });
    }
  };
  send({ module });
  WebAssembly.Instance = Instance;

  const solve = (cube, timeMs) =>
    new Promise((resolve) => {
      answered = resolve;
      send({ id: 1, call: "solve", options: { cube, method: "short", timeMs } });
    });
  return { memory, solve };
}
