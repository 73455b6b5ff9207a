// The player's buttons, the way to the next move, and the scrubber.

/** @import { CircuitLine, CircuitMessage, CircuitView } from "#boundary" */
/** @import { QuarterTurnElement } from "#quarterturn" */

import { html, render } from "lit-html";
import * as t from "#texts/circuit";
import * as player from "#texts/player";
import { part } from "../lib/dom.js";
import { island } from "../lib/island.js";
import { when } from "../lib/template.js";
import { writeAttributes, writeText } from "../lib/write.js";

/** @type {HTMLInputElement} */
const box = part("#go input");
/** @type {HTMLInputElement} */
const scrubber = part(".map input");
const showComplaint = island("#bad-index");

/** @param {CircuitLine} line */
function line({ name, before, current, after, place }) {
  return html`
    <li>
      <b>${name}</b>
      <span class="before"><span>${before}</span></span>
      <mark>${current}</mark>
      <span class="after">${after}</span>
      <small>${place}</small>
    </li>`;
}

/** @param {CircuitView} view */
function showButtons({ playing, atStart, atEnd }) {
  writeText(part("#toggle"), playing ? player.pause() : player.play());
  part("#jump-to-start").toggleAttribute("data-idle", atStart);
  part("#previous-move").toggleAttribute("data-idle", atStart);
  part("#next-move").toggleAttribute("data-idle", atEnd);
  part("#jump-to-end").toggleAttribute("data-idle", atEnd);
}

/** @param {CircuitView} view */
function showPath({ path, badIndex }) {
  render(path.map(line), part(".path ol"));
  writeAttributes(box, { "aria-invalid": String(badIndex) });
  showComplaint(when(badIndex, () => html`<p class="alert" role="alert">${t.badIndex()}</p>`));
}

/** @param {CircuitView} view */
function showScrubber({ index, length, spoken }) {
  part(".map").style.setProperty("--total", String(length));
  writeAttributes(scrubber, { max: String(length), "aria-valuetext": spoken });
  if (scrubber.valueAsNumber !== index) scrubber.valueAsNumber = index;
}

/**
 * @param {QuarterTurnElement} cube
 * @param {(message: CircuitMessage) => void} send
 * @returns {(view: CircuitView) => void}
 */
export function mountPlayback(cube, send) {
  cube.addEventListener("position", ({ detail }) => send({ position: detail.index }));
  cube.addEventListener("ended", () => send("ended"));
  part("#jump-to-start").addEventListener("click", () => send({ seek: 0 }));
  part("#previous-move").addEventListener("click", () => send({ step: -1 }));
  part("#toggle").addEventListener("click", () => send("toggle"));
  part("#next-move").addEventListener("click", () => send({ step: 1 }));
  part("#jump-to-end").addEventListener("click", () => send({ seek: Number(scrubber.max) }));
  part("#go").addEventListener("submit", () => send({ typed: box.value }));
  scrubber.addEventListener("input", () => send({ seek: scrubber.valueAsNumber }));
  return (view) => {
    writeAttributes(cube, { colors: view.colors });
    writeText(part("#made"), view.made);
    showButtons(view);
    showPath(view);
    showScrubber(view);
  };
}
