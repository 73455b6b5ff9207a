// The recognition drill.

/** @import { DrillMessage, DrillView } from "#boundary" */

import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as t from "#texts/pll";
import { part } from "../lib/dom.js";
import { when } from "../lib/template.js";

/** @typedef {(message: DrillMessage) => void} Send */

/**
 * @param {DrillView} view
 * @param {Send} send
 */
function question({ stickers, diagram, twoSides }, send) {
  const toggleSides = () => send({ twoSides: !twoSides });
  return html`
    <div class="question">
      <quarter-turn controls="none" stickers=${stickers ?? nothing} view=${twoSides ? "3d" : "top"}
        ?hidden=${diagram !== null}></quarter-turn>
      ${when(diagram, () => html`<img alt=${t.diagram()} src=${diagram}>`)}
      <label class="check">
        <input type="checkbox" .checked=${live(twoSides)} @input=${toggleSides}> ${t.twoSides()}
      </label>
    </div>`;
}

/**
 * @param {DrillView} view
 * @param {Send} send
 */
function answer({ verdict, names, waiting, onward, score }, send) {
  const guesses = names.map(
    ({ name, mark }) => html`
      <button type="button" data-mark=${mark ?? nothing} aria-disabled=${!waiting}
        @click=${() => send({ guess: name })}>${name}</button>`,
  );
  return html`
    <div class="answer">
      <p class="verdict" role="status">${verdict}</p>
      <div class="names" role="group" aria-label=${t.yourAnswer()}>${guesses}</div>
      <div class="row">
        <button type="button" ?data-primary=${!waiting} @click=${() => send("next")}>${onward}</button>
        <span class="muted">${score}</span>
      </div>
    </div>`;
}

/**
 * @param {DrillView} view
 * @param {Send} send
 */
export function showDrill(view, send) {
  render([question(view, send), answer(view, send)], part("#drill .card"));
}
