// The options that cannot be sent to Rust, which checks all the others.

/** @import { JobSolution } from "#boundary" */
/** @import { Progress } from "../types.js" */

import * as t from "#texts/module";
import { failure } from "./errors.js";

/**
 * @typedef {Omit<Progress, "best"> & { best?: JobSolution }} UnverifiedProgress
 * @typedef {{ signal?: AbortSignal, onProgress?: (progress: UnverifiedProgress) => void }} Watch
 */

/**
 * @template {object} T
 * @param {T | null | undefined} options
 * @returns {Partial<T>}
 */
export function checkOptions(options) {
  if (options === undefined || options === null) return {};
  if (typeof options !== "object" || Array.isArray(options)) {
    throw failure("bad-option", t.optionsMustBeObject());
  }
  const { signal, onProgress } = /** @type {{ signal?: AbortSignal, onProgress?: unknown }} */ (
    options
  );
  // Not `instanceof`, which would refuse a signal from another frame.
  if (signal != null && typeof signal.throwIfAborted !== "function") {
    throw failure("bad-option", t.signalMustBeSignal());
  }
  if (onProgress != null && typeof onProgress !== "function") {
    throw failure("bad-option", t.onProgressMustBeFunction());
  }
  signal?.throwIfAborted();
  return options;
}

/**
 * Runs a call of many steps, and stops it if `onProgress` throws. No step sees that error, so none
 * can take it for a failure of its own and work around it.
 * @template T
 * @param {Watch} watch
 * @param {(watch: Watch) => Promise<T>} call
 * @returns {Promise<T>}
 */
export function watched({ signal, onProgress }, call) {
  const stop = new AbortController();
  /** @type {Promise<T>} */
  const ending = new Promise((resolve, reject) => {
    /** @type {Watch["onProgress"]} */
    const report = (progress) => {
      try {
        if (!stop.signal.aborted && !signal?.aborted) onProgress?.(progress);
      } catch (error) {
        reject(error);
        stop.abort();
      }
    };
    call({ signal: stop.signal, onProgress: report }).then(resolve, reject);
  });
  return abortable(ending, signal).finally(() => stop.abort());
}

/**
 * Settles as `promise` does, or rejects with the signal's reason as soon as it aborts.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<T>}
 */
export function abortable(promise, signal) {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
