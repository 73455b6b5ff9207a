// The way into the module for big cubes, which is downloaded at its first use.

import { importScript } from "./connect.js";
import { lazy } from "./load.js";
import { big } from "./modules.js";
import { abortable } from "./options.js";
import { Thread } from "./thread.js";

export const bigThread = new Thread(big);

/** @type {() => Promise<typeof import("../big/entry.js")>} */
const load = lazy(() => {
  bigThread.start();
  return importScript(big.workerUrl());
});

/** @param {AbortSignal} [signal] */
export const loadBig = (signal) => abortable(load(), signal);
