// The part of a solver's panel that brings in another cube: its size, and a box to paste into.

/** @import { SolverView } from "#boundary" */
/** @import { Hands } from "./screen.js" */

import { html, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as t from "#texts/editor";
import { listenToPasteBox, pasteBox } from "../editor/paste-box.js";
import { controlOf, when } from "../lib/template.js";

const WIDTHS = Array.from({ length: 39 }, (_, index) => index + 2);

/** @param {number} width */
const nameOf = (width) => `${width}x${width}x${width}`;

/**
 * The result writes the solver's view to `host`.
 * @param {HTMLElement} host
 * @param {Hands} hands
 */
export function otherCubesIn(host, { edit, say }) {
  let present = 0;
  let pasted = "";
  const paste = (/** @type {string} */ text, width = present) => {
    pasted = text;
    edit({ paste: [text, width] });
  };
  const option = (/** @type {number} */ width) =>
    html`<option value=${width} .selected=${live(width === present)}>${nameOf(width)}</option>`;
  const offer = (/** @type {number} */ width) =>
    html`<button type="button" @click=${() => paste(pasted, width)}>${nameOf(width)}</button>`;
  return (/** @type {SolverView} */ { editor, reply: { mistake, sizes } }) => {
    const isFirst = !present;
    present = editor.width;
    const template = html`
      <label class="size">
        ${say(t.size())}
        <select @change=${(/** @type {Event} */ event) => edit({ size: Number(controlOf(event).value) })}>${WIDTHS.map(option)}</select>
      </label>
      ${pasteBox(mistake, say)}
      ${when(sizes.length, () => html`<div class="sizes" role="status"><p>${say(t.otherSize())}</p>${sizes.map(offer)}</div>`)}`;
    render(template, host);
    if (isFirst) listenToPasteBox(host, paste);
  };
}
