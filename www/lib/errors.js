/** @import { Failure } from "#boundary" */
/** @import { ErrorCode, QuarterturnError } from "../types.js" */

import * as t from "#texts/loading";

/**
 * Makes the `Error` that a call rejects with.
 * @param {ErrorCode} code
 * @param {string} message
 * @param {object} [details] More properties: `problems`, `position`, `file` or `cause`.
 * @returns {QuarterturnError}
 */
export function failure(code, message, details) {
  return Object.assign(new Error(message), { code }, details);
}

/**
 * Rust reports a failure as a plain object. Anything else that was thrown stays as it is.
 * @param {unknown} thrown
 * @returns {QuarterturnError}
 */
export function toError(thrown) {
  if (thrown instanceof Error) return /** @type {QuarterturnError} */ (thrown);
  const { code, message, ...details } = /** @type {Failure} */ (thrown);
  return failure(code, message, details);
}

/**
 * Rust throws the message of a panic, but aborts with a bare trap when memory is refused.
 * @param {string} cause What the worker threw, or how it ended.
 */
export function crashed(cause) {
  return /^RuntimeError: unreachable|out.of.memory|allocation failed/i.test(cause)
    ? failure("out-of-memory", t.outOfMemory(cause))
    : failure("solver-failed", t.solverStopped(cause));
}

/**
 * @param {URL} url
 * @param {any} cause
 */
export function loadFailed(url, cause) {
  const message = t.couldNotLoad(url.href, cause?.message ?? cause);
  return failure("load-failed", message, { file: url.href, cause });
}
