// The buttons of the first lesson, whose words are in the page's HTML.

/** @import { LearnNotation } from "#boundary" */
/** @import { Send } from "./parts.js" */

import { html, render } from "lit-html";
import { part } from "../lib/dom.js";
import { pad } from "./parts.js";

/**
 * @param {LearnNotation} notation
 * @param {Send} send
 */
export function showNotation({ parts, about, pad: turns }, send) {
  const buttons = parts.map(
    ({ part, name, isLit }) =>
      html`<button type="button" aria-pressed=${isLit} @click=${() => send({ part })}>${name}</button>`,
  );
  render(html`<div class="choices">${buttons}</div><p role="status">${about}</p>`, part("#parts"));
  render(pad(turns, send), part("#letters"));
}
