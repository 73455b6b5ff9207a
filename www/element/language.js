// The `lang` that a widget inherits.

import { tellListeners } from "../lib/languages.js";

const observer = globalThis.MutationObserver && new MutationObserver(tellListeners);

/**
 * From now on, the languages' listeners hear of any change to it.
 * @param {Element} element
 * @returns {string}
 */
export function watchedLang(element) {
  const root = /** @type {ShadowRoot} */ (element.getRootNode());
  observer?.observe(root, { attributeFilter: ["lang"], subtree: true });
  // A link has a `host` too, which is text.
  const outer = () => (root.host?.nodeType ? watchedLang(root.host) : "");
  return element.closest("[lang]")?.getAttribute("lang") ?? outer();
}
