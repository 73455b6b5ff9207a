// The set on show: its tab, a tile for each case, and one case in full.

/** @import { AlgorithmsMessage, AlgorithmsView, Atlas, AtlasEntry, ShownCase } from "#boundary" */

import { html, render } from "lit-html";
import * as t from "#texts/pll";
import { part } from "../lib/dom.js";
import { when } from "../lib/template.js";
import { writeAttributes, writeText } from "../lib/write.js";
import { radio } from "./radio.js";

/** @typedef {(message: AlgorithmsMessage) => void} Send */

/** @param {{ title: string, nickname: string | null }} named */
export const withNickname = ({ title, nickname }) =>
  nickname ? t.withNickname(title, nickname) : title;

/**
 * @param {Atlas} atlas
 * @param {string} shown
 * @param {Send} send
 */
function groups(atlas, shown, send) {
  /** @param {AtlasEntry} entry */
  const tile = ({ name, label, title, nickname, diagram, chance }) => html`
    <label class="tile">
      ${radio("case", name === shown, () => send({ case: name }), withNickname({ title, nickname }))}
      <img alt="" src=${diagram}>
      <b>${label} ${when(nickname, () => html`<span>${nickname}</span>`)}</b>
      <small>${chance}</small>
    </label>`;
  return atlas.groups.map(
    ({ title, cases }) =>
      html`<div class="group"><h3>${title}</h3><div>${cases.map(tile)}</div></div>`,
  );
}

/**
 * @param {ShownCase} shown
 * @param {Send} send
 */
function algorithms(shown, send) {
  return shown.algorithms.map(
    ({ caption, moves }, index) => html`
      <label>
        ${radio("algorithm", index === shown.algorithm, () => send({ algorithm: index }))}
        <small>${caption}</small>
        <span class="moves">${moves}</span>
      </label>`,
  );
}

/**
 * @param {ShownCase} shown
 * @param {string} held
 */
const facts = ({ setup, cycles, frequency }, held) => html`
  <dt>${t.setup()}</dt>
  <dd><span class="moves" id="setup">${setup}</span><br><small>${held}</small></dd>
  ${when(cycles, () => html`<dt>${t.cycles()}</dt><dd>${cycles}</dd>`)}
  <dt>${t.comesUp()}</dt>
  <dd>${frequency}</dd>`;

/** @param {AlgorithmsView} view */
function showSet({ set, notice }) {
  writeAttributes(part("main"), { "data-set": set });
  for (const tab of document.querySelectorAll(".tabs a")) {
    writeAttributes(tab, { "aria-current": tab.matches(`[href="#${set}"]`) ? "true" : null });
  }
  for (const link of document.querySelectorAll("a[data-section]")) {
    writeAttributes(link, { href: `#${set}/${link.getAttribute("data-section")}` });
  }
  writeText(part("#notice"), notice);
  part("#notice").hidden = !notice;
}

/**
 * @param {AlgorithmsView} view
 * @param {Atlas} atlas
 * @param {Send} send
 */
export function showAtlas(view, atlas, send) {
  const shown = view.case;
  showSet(view);
  writeText(part("#about"), atlas.about);
  render(groups(atlas, shown.name, send), part("#atlas .groups"));
  writeText(part("#case h2"), withNickname(shown));
  writeAttributes(part("#case quarter-turn"), {
    stickers: shown.stickers,
    colors: view.colors,
    alg: shown.algorithms[shown.algorithm].moves,
  });
  render(algorithms(shown, send), part("#case .algorithms"));
  render(facts(shown, atlas.held), part("#case dl"));
}
