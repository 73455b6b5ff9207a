// The choice of size, beside the cube: two buttons, and a menu of the bigger ones.

/** @import { PageView } from "#boundary" */
/** @import { Send } from "./parts.js" */

import { html, render } from "lit-html";
import { part } from "../lib/dom.js";
import { writeText } from "../lib/write.js";

const SMALLEST_BIG = 4;

/**
 * The result writes a view to it.
 * @param {Send} send
 */
export function mountSizes(send) {
  /** @type {HTMLInputElement[]} */
  const radios = [part("#size-3"), part("#size-2")];
  /** @type {HTMLSelectElement} */
  const menu = part("#bigger select");
  for (const control of [...radios, menu])
    control.addEventListener("input", () => send({ cube: { size: Number(control.value) } }));

  return (/** @type {PageView} */ { cube: { size }, widest }) => {
    const widths = Array.from({ length: widest - SMALLEST_BIG + 1 }, (_, at) => SMALLEST_BIG + at);
    const options = widths.map((n) => html`<option value=${n}>${n}x${n}x${n}</option>`);
    render(html`<option value="" hidden disabled></option>${options}`, menu);
    const isBig = size >= SMALLEST_BIG;
    for (const radio of radios) radio.checked = radio.value === String(size);
    // Setting it would disturb a menu that is open.
    if (menu.value !== (isBig ? String(size) : "")) menu.value = isBig ? String(size) : "";
    part("#bigger").toggleAttribute("data-chosen", isBig);
    writeText(part("#bigger span"), isBig ? `${size}×${size}` : `${SMALLEST_BIG}+`);
  };
}
