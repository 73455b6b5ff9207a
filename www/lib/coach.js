// The way into the coach module, which is downloaded at its first use.

import { importScript } from "./connect.js";
import { lazy } from "./load.js";
import { coach } from "./modules.js";
import { abortable } from "./options.js";
import { Thread } from "./thread.js";

export const coachThread = new Thread(coach);

/** @type {() => Promise<typeof import("../coach/entry.js")>} */
const load = lazy(() => {
  coachThread.start();
  return importScript(coach.workerUrl());
});

/**
 * The page's side of the coach.
 * @param {AbortSignal} [signal]
 */
export const loadCoach = (signal) => abortable(load(), signal);
