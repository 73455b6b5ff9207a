// The set's sheet of cases, which is all of the page that is printed.

/** @import { Atlas, AtlasEntry } from "#boundary" */

import { html, render } from "lit-html";
import * as t from "#texts/pll";
import { part } from "../lib/dom.js";
import { withNickname } from "./atlas.js";

/** @param {AtlasEntry} entry */
function item({ title, nickname, diagram, chance, algorithms }) {
  const lines = algorithms.map(({ kind, moves }) => {
    if (kind === "popular") return html`<p class="moves">${moves}</p>`;
    if (kind === "popularAndShortest") {
      return html`<p><span class="moves">${moves}</span> · ${t.alsoShortest()}</p>`;
    }
    return kind === "shortest" ? html`<p>${t.shortest(moves)}</p>` : null;
  });
  return html`
    <li>
      <img alt="" src=${diagram}>
      <div><h4>${withNickname({ title, nickname })} <small>${chance}</small></h4>${lines}</div>
    </li>`;
}

/** @param {Atlas} atlas */
export function showSheet({ title, groups }) {
  const lists = groups.map(
    ({ title, cases }) => html`<h3>${title}</h3><ul>${cases.map(item)}</ul>`,
  );
  render(html`<header><h2>${title}</h2><p>${t.sheetNotes()}</p></header>${lists}`, part("#sheet"));
}
