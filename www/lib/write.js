// Writes a view to elements of the static HTML, which are on screen before any script has run.
// What has not changed is left alone, so that a status is not read out again, nor a cube reset.

/**
 * @param {Element} element
 * @param {string | number | null} text
 */
export function writeText(element, text) {
  const words = String(text ?? "");
  if (element.textContent !== words) element.textContent = words;
}

/**
 * @param {Element} element
 * @param {Record<string, string | null>} attributes `null` removes one.
 */
export function writeAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
