// The same sorting for the 2x2x2's two layers.

/** @import { ClassMessage, PblView } from "#boundary" */

import { html, render } from "lit-html";
import * as t from "#texts/pll";
import { part } from "../lib/dom.js";
import { writeText } from "../lib/write.js";
import { radio } from "./radio.js";

/** @typedef {(message: ClassMessage) => void} Send */

/**
 * @param {PblView} view
 * @param {Send} send
 */
function classes({ classes, shown, permutations, colors }, send) {
  const tiles = classes.map(
    ({ name, size, top, bottom }, index) => html`
      <label class="tile">
        ${radio("layers", index === shown, () => send({ class: index }))}
        <span class="layers"><img alt="" src=${top}><img alt="" src=${bottom}></span>
        <b>${name}</b>
        <small>${t.share(size, permutations)}</small>
      </label>`,
  );
  const { stickers, solution } = classes[shown];
  return html`
    <div class="card tiles" role="radiogroup" aria-label=${t.topAndBottom()}>${tiles}</div>
    <div class="card"><quarter-turn size="2" stickers=${stickers} colors=${colors} alg=${solution}></quarter-turn></div>`;
}

/**
 * @param {PblView} view
 * @param {Send} send
 */
export function showPbl(view, send) {
  writeText(part("#pbl .permutations"), view.permutations);
  writeText(part("#pbl .with-free-turns"), view.withFreeTurns);
  writeText(part("#pbl .either-way-up"), view.eitherWayUp);
  render(classes(view, send), part("#pbl .pair"));
}
