// The worker's code on this thread, where it can be started afresh and its memory can be seen.

import { readFileSync } from "node:fs";

/** By the module's name. */
const compiled = {};
let started = 0;

/** An instance of a module that has built no table yet, and is given no spare time. */
export async function freshSolver(name = "solver", call = "solve") {
  compiled[name] ??= new WebAssembly.Module(readFileSync(`dist/quarterturn-${name}.wasm`));
  const { serve } = await import(`../../dist/quarterturn-${name}.js?${started++}`);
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
  send({ module: compiled[name] });
  WebAssembly.Instance = Instance;

  const solve = (cube, timeMs) =>
    new Promise((resolve) => {
      answered = resolve;
      send({ id: 1, call, options: { cube, method: "short", timeMs } });
    });
  return { memory, solve };
}
