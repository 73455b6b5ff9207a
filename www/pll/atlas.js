// The 21 cases: a tile for each, and one of them in full.

/** @import { AtlasMessage, AtlasView } from "#boundary" */

import { html, render } from "lit-html";
import * as t from "#texts/pll";
import { part } from "../lib/dom.js";
import { writeAttributes, writeText } from "../lib/write.js";
import { radio } from "./radio.js";

/** @typedef {(message: AtlasMessage) => void} Send */

/**
 * @param {AtlasView} view
 * @param {Send} send
 */
function tiles(view, send) {
  return view.cases.map(
    ({ name, diagram, chance }, index) => html`
      <label class="tile">
        ${radio("case", index === view.case, () => send({ case: index }), name)}
        <img alt="" src=${diagram}>
        <b>${name}</b>
        <small>${chance}</small>
      </label>`,
  );
}

/**
 * @param {AtlasView} view
 * @param {Send} send
 */
function algorithms(view, send) {
  return view.cases[view.case].algorithms.map(
    ({ caption, moves }, index) => html`
      <label>
        ${radio("algorithm", index === view.algorithm, () => send({ algorithm: index }))}
        <small>${caption}</small>
        <span class="moves">${moves}</span>
      </label>`,
  );
}

/**
 * @param {AtlasView} view
 * @param {Send} send
 */
export function showAtlas(view, send) {
  const shown = view.cases[view.case];
  render(tiles(view, send), part("#atlas .tiles"));
  writeText(part("#case h2"), t.perm(shown.name));
  writeAttributes(part("#case quarter-turn"), {
    stickers: shown.stickers,
    alg: shown.algorithms[view.algorithm].moves,
  });
  render(algorithms(view, send), part("#case .algorithms"));
  writeText(part("#setup"), shown.setup);
  writeText(part("#cycles"), shown.cycles);
  writeText(part("#frequency"), shown.frequency);
}
