// A card for each cube, with the time and the nodes of each depth.

/** @import { TrialRow, TrialView } from "#boundary" */

import { html, render } from "lit-html";
import * as t from "#texts/performance";
import { part } from "../lib/dom.js";

/** @param {TrialRow} row */
function row({ name, time, nodes, rate }) {
  return html`<tr><th scope="row">${name}</th><td>${time}</td><td>${nodes}</td><td>${rate}</td></tr>`;
}

/** @param {TrialView} trial */
function card({ title, cube, depths, total, moves }) {
  const columns = [t.depth(), t.time(), t.nodes(), t.rate()];
  return html`
    <article class="card">
      <h2>${title}</h2>
      <code class="muted">${cube}</code>
      <table>
        <thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
        <tbody>${depths.map(row)}</tbody>
        <tfoot>${row(total)}</tfoot>
      </table>
      <p>${moves}</p>
    </article>`;
}

/** @param {TrialView[]} trials */
export function showTrials(trials) {
  render(trials.map(card), part(".trials"));
}
