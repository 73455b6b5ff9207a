// Best starts: the scramble, and the table of lengths.

/** @import { StartsMessage, StartsRow, StartsView } from "#boundary" */

import { html, render } from "lit-html";
import * as t from "#texts/analyse";
import { part } from "../lib/dom.js";
import { island } from "../lib/island.js";
import { colored, when } from "../lib/template.js";
import { alert, mountBox } from "./parts.js";

/** @typedef {(message: StartsMessage) => void} Send */

/**
 * @param {StartsRow} row
 * @param {Send} send
 */
const row = (row, send) => html`
  <tr>
    <th scope="row"><i class="swatch" .style=${colored(row)}></i>${row.name}</th>
    ${row.cells.map(
      (cell) =>
        html`<td>${when(
          cell,
          ({ opening, length, label, isBest, isRevealed }) => html`
          <button type="button" aria-label=${label} aria-pressed=${isRevealed} ?data-best=${isBest}
            @click=${() => send({ reveal: [opening, row.index] })}>${length}</button>`,
        )}</td>`,
    )}
  </tr>`;

/**
 * @param {StartsView} view
 * @param {Send} send
 */
const lengths = ({ columns, rows, isBusy, revealed }, send) => html`
  <div class="revealed" role="status">
    ${
      revealed
        ? html`
          <h3>${revealed.title}</h3>
          <p class="moves"><span class="muted">${revealed.rotation}</span> ${revealed.moves}</p>
          <p class="muted">${revealed.holding}</p>`
        : html`<h3>${t.lengths()}</h3><p class="muted">${t.lengthsHint()}</p>`
    }
  </div>
  <table class="lengths" aria-busy=${isBusy}>
    <thead><tr><th scope="col">${t.bottom()}</th>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map((each) => row(each, send))}</tbody>
  </table>`;

/** @param {Send} send */
export function mountStarts(send) {
  const showText = mountBox("#cube", (text) => send({ text }));
  const showScrambling = island("#scrambling");
  return (/** @type {StartsView} */ view) => {
    showText(view.text);
    showScrambling(html`
      ${alert(view.mistake)}
      <div class="beside">
        <p class="muted">${view.holding}</p>
        <button type="button" data-primary @click=${() => send("newScramble")}>${t.newScramble()}</button>
      </div>`);
    render(lengths(view, send), part("#lengths"));
  };
}
