/**
 * An element that index.html is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @returns {T}
 */
export function part(selector) {
  return /** @type {T} */ (document.querySelector(selector));
}
