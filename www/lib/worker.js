// The worker: a file of its own, which runs a module's jobs a step at a time.
// Where workers are forbidden, the page imports it and calls `serve` itself.

/** @import { JobReport } from "#boundary" */
/** @import { Solver } from "#wasm/solver" */

import { create, initSync } from "#wasm/solver";
import { importNode, inNode } from "./load.js";
import { portsOf, scriptCalls } from "./script-calls.js";

/**
 * @typedef {{ module: WebAssembly.Module }
 *   | { id: number, call: string, options: object }
 *   | { cancel: number }} Request
 * @typedef {JobReport | { ready: true } | { crash: string }} Report
 */

/**
 * Makes a function that runs `task` once waiting messages are handled. A timer would idle 4 ms.
 * @param {() => void} task
 */
function scheduler(task) {
  if (inNode) return () => void setImmediate(task);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = task;
  return () => port2.postMessage(null);
}

/**
 * @param {(report: Report) => void} post
 * @param {number} stepMs How long to work before looking for new messages.
 * @param {number} [firstStepMs] How long to work on a call at once, if there is no other. Many take less.
 * @returns {(request: Request) => void}
 */
export function serve(post, stepMs, firstStepMs) {
  /** @type {Solver} */
  let solver;
  let scheduled = false;
  const schedule = scheduler(() => {
    scheduled = false;
    work(() => solver.step(stepMs));
  });

  /** @param {() => Report | void} action */
  function work(action) {
    try {
      const report = action();
      if (report) post(report);
      if (solver.busy && !scheduled) {
        scheduled = true;
        schedule();
      }
    } catch (error) {
      post({ crash: String(error) });
    }
  }

  return (request) =>
    work(() => {
      if ("cancel" in request) return solver.cancel(request.cancel);
      if ("call" in request) {
        const { id, call, options } = request;
        if (call in scriptCalls) {
          return void Promise.resolve(scriptCalls[call](options)).then((answer) =>
            post({ id, answer }),
          );
        }
        const refusal = solver.start(id, call, options);
        return refusal || scheduled || !firstStepMs ? refusal : solver.step(firstStepMs);
      }
      initSync({ module: request.module });
      solver = create();
      return { ready: true };
    });
}

const workerStepMs = 20;

if (inNode) {
  importNode("worker_threads").then(({ parentPort, workerData }) => {
    if (workerData !== "quarterturn") return;
    parentPort.on(
      "message",
      serve((report) => parentPort.postMessage(report, portsOf(report)), workerStepMs, 1),
    );
  });
} else if (!globalThis.document && self.name === "quarterturn") {
  const receive = serve((report) => self.postMessage(report, portsOf(report)), workerStepMs, 1);
  self.onmessage = ({ data }) => receive(data);
}
