// The way into the optimal solver, whose side of the page is downloaded with its worker.

import { importScript } from "./connect.js";
import { lazy } from "./load.js";
import { prover } from "./modules.js";
import { abortable } from "./options.js";
import { Thread } from "./thread.js";

const lead = new Thread(prover);

const load = lazy(async () => {
  lead.start();
  /** @type {typeof import("../prover/entry.js")} */
  const script = await importScript(prover.workerUrl());
  script.setUp(lead, () => new Thread(prover));
  return script;
});

/** @param {AbortSignal} [signal] */
export const loadProver = (signal) => abortable(load(), signal);
