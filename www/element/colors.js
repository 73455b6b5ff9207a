// quarterturn-colors.js: reads CSS colours where there is no browser to ask, as in Node.

import { colord, extend } from "colord";
import names from "colord/plugins/names";

extend([names]);

/**
 * @param {string} css
 * @returns {number} 0xRRGGBB, or NaN.
 */
export function rgbOf(css) {
  const color = colord(css);
  return color.isValid() ? Number.parseInt(color.toHex().slice(1, 7), 16) : Number.NaN;
}
