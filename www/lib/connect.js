// Starts a module somewhere: in a worker if the host allows one, or else on this thread.

/** @import { JobModule } from "./modules.js" */
/** @import { Report, Request } from "./worker.js" */

import * as t from "#texts/module";
import { loadFailed } from "./errors.js";
import { importNode, inNode } from "./load.js";
import { portsOf } from "./script-calls.js";
import { trusted } from "./trusted.js";

/**
 * @typedef {object} Connection
 * @property {(request: Request) => void} send
 * @property {(busy: boolean) => void} keepAlive Whether Node should wait for the worker.
 * @property {() => void} close
 *
 * @typedef {(report: Report) => void} Listener
 */

/**
 * @param {JobModule} module
 * @param {Listener} listen
 * @returns {Promise<Connection>}
 */
async function inNodeWorker({ workerUrl }, listen) {
  /** @type {typeof import("node:worker_threads")} */
  const threads = await importNode("worker_threads");
  // The host's flags, such as --input-type or --import, are not meant for this file.
  const worker = new threads.Worker(workerUrl(), { workerData: "quarterturn", execArgv: [] });
  worker.on("message", listen);
  worker.on("error", (error) => listen({ crash: String(error) }));
  worker.on("exit", () => listen({ crash: t.workerWasEnded() }));
  return {
    send: (request) => worker.postMessage(request, portsOf(request)),
    keepAlive: (busy) => (busy ? worker.ref() : worker.unref()),
    close: () => void worker.terminate(),
  };
}

/**
 * @param {JobModule} module
 * @param {Listener} listen
 * @returns {Promise<Connection>}
 */
async function inWebWorker({ workerUrl }, listen) {
  const url = workerUrl();
  // A worker's script must share the page's origin, but a blob of ours may import it.
  const trampoline =
    url.origin !== self.origin &&
    URL.createObjectURL(
      new Blob([`import ${JSON.stringify(url.href)}`], { type: "text/javascript" }),
    );
  const script = trusted().createScriptURL(trampoline || url.href);
  const worker = new Worker(script, { type: "module", name: "quarterturn" });
  worker.onmessage = ({ data }) => listen(data);
  worker.onmessageerror = () => listen({ crash: t.messageWasLost() });
  worker.onerror = (event) => {
    event.preventDefault();
    listen({ crash: event.message ?? t.workerCouldNotStart() });
  };
  return {
    send: (request) => worker.postMessage(request, portsOf(request)),
    keepAlive() {},
    close() {
      worker.terminate();
      if (trampoline) URL.revokeObjectURL(trampoline);
    },
  };
}

let failedImports = 0;

/** @param {URL} file */
export function importScript(file) {
  const url = new URL(file);
  // Browsers remember a failed import, so another try needs another address.
  if (failedImports > 0) url.searchParams.set("try", String(failedImports));
  return import(url.href).catch((cause) => {
    failedImports += 1;
    throw loadFailed(file, cause);
  });
}

/**
 * @param {JobModule} module
 * @param {Listener} listen
 * @returns {Promise<Connection>}
 */
async function onThisThread(module, listen) {
  /** @type {typeof import("./worker.js")} */
  const { serve } = await importScript(module.workerUrl());
  const halfAFrameMs = 8;
  return { send: serve(listen, halfAFrameMs), keepAlive() {}, close() {} };
}

/**
 * Opens a connection while the module compiles, and waits until the far end has started it.
 * @param {(module: JobModule, listen: Listener) => Promise<Connection>} open
 * @param {JobModule} module
 * @param {Promise<WebAssembly.Module>} compiling
 * @param {Listener} listen
 */
async function start(open, module, compiling, listen) {
  /** @type {Listener} */
  let listener;
  /** @type {Promise<Report>} */
  const firstReport = new Promise((resolve) => {
    listener = resolve;
  });
  const connection = await open(module, (report) => listener(report));
  try {
    connection.send({ module: await compiling });
    const report = await firstReport;
    if ("crash" in report) throw loadFailed(module.wasmUrl(), report.crash);
  } catch (error) {
    connection.close();
    throw error;
  }
  listener = listen;
  return connection;
}

/**
 * @param {JobModule} module
 * @param {Listener} listen
 */
export async function connect(module, listen) {
  const compiling = module.compile();
  const inWorker = start(inNode ? inNodeWorker : inWebWorker, module, compiling, listen).catch(
    () => null,
  );
  await compiling;
  return (await inWorker) ?? start(onThisThread, module, compiling, listen);
}
