// The set's sheet of cases, which is all of the page that is printed.

/** @import { Atlas, AtlasEntry } from "#boundary" */

import { html, render } from "lit-html";
import * as t from "#texts/pll";
import { part } from "../lib/dom.js";

/** @param {AtlasEntry} entry */
function item({ title, diagram, chance, algorithms }) {
  const lines = algorithms.map(({ kind, moves }) => {
    if (kind === "popular") return html`<p class="moves">${moves}</p>`;
    return kind === "shortest" ? html`<p>${t.shortest(moves)}</p>` : null;
  });
  return html`
    <li>
      <img alt="" src=${diagram}>
      <div><h4>${title} <small>${chance}</small></h4>${lines}</div>
    </li>`;
}

/** @param {Atlas} atlas */
export function showSheet({ title, groups }) {
  const lists = groups.map(
    ({ title, cases }) => html`<h3>${title}</h3><ul>${cases.map(item)}</ul>`,
  );
  render(html`<h2>${title}</h2>${lists}`, part("#sheet"));
}
