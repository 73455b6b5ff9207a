/**
 * An element that the page is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @returns {T}
 */
export function part(selector) {
  return /** @type {T} */ (document.querySelector(selector));
}

/** @param {unknown} error Why the page could not start. */
export function showLoadFailure(error) {
  const { message } = /** @type {Error} */ (error);
  Object.assign(part("#load-failure"), { role: "alert", textContent: message, hidden: false });
}
