// Review: the two boxes, the solve's text as it plays, and its stages.

/** @import { MoveCounts, ReviewMessage, ReviewReport, ReviewRow, ReviewView, Token } from "#boundary" */
/** @import { QuarterTurnElement } from "#quarterturn" */

import { html, nothing } from "lit-html";
import * as t from "#texts/analyse";
import { island } from "../lib/island.js";
import { when } from "../lib/template.js";
import { alert, mountBox } from "./parts.js";

/** @typedef {(message: ReviewMessage) => void} Send */

const METRICS = /** @type {const} */ (["htm", "qtm", "stm", "etm"]);

/** @param {MoveCounts} counts */
const cells = (counts) => METRICS.map((metric) => html`<td>${counts[metric]}</td>`);

/**
 * The player's buttons do the same from the keyboard, without a stop at every move.
 * @param {Token} token
 * @param {Send} send
 */
const token = ({ text, seek, current }, send) =>
  seek
    ? html`<b aria-current=${current || nothing} @click=${() => send({ seek })}>${text}</b>`
    : text;

/**
 * @param {ReviewRow} row
 * @param {Send} send
 */
const stage = ({ title, start, counts, case: found, shorter, isCurrent }, send) => html`
  <tbody aria-current=${isCurrent ? "step" : nothing}>
    <tr>
      <th scope="row">
        <button type="button" class="quiet" @click=${() => send({ seek: start })}>${title}</button>
        ${when(found, ({ name, href }) => html`<a href=${href}>${name}</a>`)}
      </th>
      ${cells(counts)}
    </tr>
    ${when(
      shorter,
      ({ stage, saving, moves, isOnShow }) => html`
        <tr><td colspan="5">
          <button type="button" class="shorter" aria-pressed=${isOnShow}
            @click=${() => send(isOnShow ? { seek: start } : { shorter: stage })}>
            <span class="moves">${moves}</span> <small>${saving}</small>
          </button>
        </td></tr>`,
    )}
  </tbody>`;

/**
 * @param {ReviewReport} report
 * @param {Send} send
 */
const report = ({ verdict, isSolved, tokens, stages, total }, send) => html`
  <section class="card">
    <p class="verdict" role="status" data-solved=${isSolved ?? nothing}>${verdict}</p>
    <p class="transcript">${tokens.map((each) => token(each, send))}</p>
  </section>
  <section class="card">
    <table class="stages">
      <thead><tr><th scope="col">${t.stage()}</th>${METRICS.map((metric) => html`<th scope="col">${metric}</th>`)}</tr></thead>
      ${stages.map((each) => stage(each, send))}
      <tfoot><tr><th scope="row">${t.total()}</th>${cells(total)}</tr></tfoot>
    </table>
  </section>`;

/**
 * @param {Send} send
 * @param {QuarterTurnElement} cube
 */
export function mountReview(send, cube) {
  const showScramble = mountBox("#scramble", (scramble) => send({ scramble }));
  const showSolve = mountBox("#solve", (solve) => send({ solve }));
  const [showReading, showReport] = [island("#reading"), island("#report")];
  /** @type {Element | null} */
  let followed = null;
  return (/** @type {ReviewView} */ view) => {
    showScramble(view.scramble);
    showSolve(view.solve);
    showReading(html`
      ${alert(view.mistake)}
      <div class="beside">
        <p class="muted">${view.note}</p>
        ${when(!view.scramble && !view.solve, () => html`<button type="button" data-primary @click=${() => send("example")}>${t.example()}</button>`)}
        ${when(view.canPutBack, () => html`<button type="button" @click=${() => send("putBack")}>${t.putBack()}</button>`)}
      </div>`);
    showReport(when(view.report, (found) => report(found, send)));
    const current = document.querySelector(".transcript [aria-current]");
    if (cube.playing && current !== followed) current?.scrollIntoView({ block: "nearest" });
    followed = current;
  };
}
