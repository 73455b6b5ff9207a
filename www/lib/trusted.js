// Trusted Types. Only our own templates and the addresses of our own files pass through here.

/** @typedef {Record<"createHTML" | "createScriptURL", (text: string) => string>} Policy */

/** @type {Policy} */
const asItIs = { createHTML: String, createScriptURL: String };

/** @type {Policy | undefined} */
let policy;

/** The policy `quarterturn`, in browsers that have policies. */
export function trusted() {
  const { trustedTypes } = /** @type {any} */ (globalThis);
  policy ??= /** @type {Policy} */ (trustedTypes?.createPolicy("quarterturn", asItIs) ?? asItIs);
  return policy;
}
