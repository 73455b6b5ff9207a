// The sheet of cases, which is all of the page that is printed.

/** @import { AtlasEntry } from "#boundary" */

import { html, render } from "lit-html";
import * as t from "#texts/pll";
import { part } from "../lib/dom.js";

/** @param {AtlasEntry} entry */
function item({ name, diagram, chance, algorithms: [popular, shortest] }) {
  return html`
    <li>
      <img alt="" src=${diagram}>
      <h3>${name} <small>${chance}</small></h3>
      <p class="moves">${popular.moves}</p>
      <p>${t.shortest(shortest.moves)}</p>
    </li>`;
}

/** @param {AtlasEntry[]} cases */
export function showSheet(cases) {
  render(cases.map(item), part("#sheet ul"));
}
