// Trusted Types. Only our own templates and the addresses of our own files pass through here.

/** @typedef {Record<"createHTML" | "createScriptURL", (text: string) => string>} Policy */

/** @type {Policy} */
const asItIs = { createHTML: String, createScriptURL: String };

/** @type {Policy | undefined} */
let policy;

/** The policy `quarterturn`, in browsers that have policies. */
export function trusted() {
  const { trustedTypes } = /** @type {any} */ (globalThis);
  try {
    policy ??= trustedTypes?.createPolicy("quarterturn", asItIs);
  } catch {
    // The host does not list our name. It may not enforce policies, or may have a default one.
  }
  policy ??= asItIs;
  return policy;
}

/**
 * For a script that is loaded later, and has its own copy of this file.
 * @param {Policy} shared
 */
export function sharePolicy(shared) {
  policy = shared;
}
