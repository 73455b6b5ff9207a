// The worker: a file of its own, which runs the solver module's jobs a slice at a time.
// Where workers are forbidden, the page imports it and calls `serve` itself.

import { initSync, Solver } from "#wasm/solver";
import { importNode, inNode } from "./load.js";

/**
 * @typedef {{ module: WebAssembly.Module }
 *   | { id: number, call: string, options: object }
 *   | { cancel: number }} Request
 * @typedef {{ ready?: true, crash?: string, id: number, progress?: any, answer?: any, failure?: object }} Report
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
 * @param {(report: any) => void} post
 * @param {number} sliceMs How long to work before looking for new messages.
 * @returns {(request: Request) => void}
 */
export function serve(post, sliceMs) {
  /** @type {Solver} */
  let solver;
  let scheduled = false;
  const schedule = scheduler(() => {
    scheduled = false;
    work(() => solver.step(sliceMs));
  });

  /** @param {() => object | void} action */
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
      if ("call" in request) return solver.start(request.id, request.call, request.options);
      initSync({ module: request.module });
      solver = new Solver();
      return { ready: true };
    });
}

const workerSliceMs = 20;

if (inNode) {
  importNode("worker_threads").then(({ parentPort, workerData }) => {
    if (workerData !== "quarterturn") return;
    parentPort.on(
      "message",
      serve((report) => parentPort.postMessage(report), workerSliceMs),
    );
  });
} else if (!globalThis.document && self.name === "quarterturn") {
  const receive = serve((report) => self.postMessage(report), workerSliceMs);
  self.onmessage = ({ data }) => receive(data);
}
