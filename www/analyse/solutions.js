// The finder's solutions, and what can be done with the chosen one.

/** @import { FinderChosen, FinderRow, FinderView } from "#boundary" */
/** @import { Send } from "./finder.js" */

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import * as t from "#texts/analyse";
import { when } from "../lib/template.js";
import { select } from "./parts.js";

/**
 * @param {FinderChosen} chosen
 * @param {Send} send
 */
const tools = ({ moves, isInverted, isMirrored, variant, note }, send) => html`
  <tr><td colspan="4">
    <div class="row chosen">
      <p ?hidden=${!variant}><span class="muted">${variant}</span> <span class="moves">${moves}</span></p>
      <button type="button" aria-pressed=${isInverted} @click=${() => send("invert")}>${t.invert()}</button>
      <button type="button" aria-pressed=${isMirrored} @click=${() => send("mirror")}>${t.mirror()}</button>
      <button type="button" @click=${() => send("copy")}>${t.copy()}</button>
      <span class="muted" role="status">${note}</span>
    </div>
  </td></tr>`;

/**
 * @param {FinderRow} row
 * @param {FinderChosen | null} chosen
 * @param {Send} send
 */
const solution = ({ index, moves, counts }, chosen, send) => html`
  <tbody aria-current=${Boolean(chosen)}>
    <tr>
      <th scope="row"><button type="button" class="quiet moves" @click=${() => send({ choose: index })}>${moves}</button></th>
      ${counts.map((count) => html`<td>${count}</td>`)}
    </tr>
    ${when(chosen, (it) => tools(it, send))}
  </tbody>`;

/**
 * @param {FinderView} view
 * @param {Send} send
 */
export const solutions = ({ rows, chosen, sorts, hasMore }, send) =>
  when(
    rows.length,
    () => html`
      <section class="card">
        <div class="beside">
          <p class="muted">${t.solutionsHint()}</p>
          ${select(t.sort(), sorts, (sort) => send({ set: ["sort", sort] }))}
        </div>
        <table class="solutions">
          <thead><tr><th scope="col">${t.solution()}</th>${["htm", "qtm", "stm"].map((metric) => html`<th scope="col">${metric}</th>`)}</tr></thead>
          ${repeat(
            rows,
            (row) => row.index,
            (row) => solution(row, chosen?.index === row.index ? chosen : null, send),
          )}
        </table>
        ${when(hasMore, () => html`<button type="button" @click=${() => send("more")}>${t.more()}</button>`)}
      </section>`,
  );
