/** The longest text that Rust reads. */
export const LONGEST_TEXT = 2 ** 20;

/**
 * Just enough of a text for Rust to see that it is too long, since wasm memory never shrinks.
 * @param {string} text
 */
export function clipped(text) {
  return text.slice(0, LONGEST_TEXT + 1);
}
