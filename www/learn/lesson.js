// A stage's lesson: its cases as tiles, and the steps of the one that is chosen.

/** @import { LearnLesson, LearnPlayer, LearnStep, LearnTile } from "#boundary" */
/** @import { Send } from "./parts.js" */

import { html, nothing } from "lit-html";
import * as t from "#texts/learn";
import { when } from "../lib/template.js";
import { button, chips } from "./parts.js";

/**
 * @param {LearnTile} tile
 * @param {Send} send
 */
function tile({ button: { label, message }, drawing, remedy, isChosen }, send) {
  return html`
    <button type="button" class="tile" aria-pressed=${isChosen} @click=${() => send(message)}>
      <img alt="" src=${drawing}>${label}<small>${remedy}</small>
    </button>`;
}

/**
 * @param {LearnStep} step
 * @param {LearnPlayer} player
 */
function step({ look, action, moves: [first, end] }, { moves, position }) {
  return html`
    <li aria-current=${first <= position && position < end ? "step" : nothing}>
      <p><span class="muted">${look}</span> ${action}</p>
      ${chips(moves.slice(first, end), position - first)}
    </li>`;
}

/**
 * @param {LearnLesson} lesson
 * @param {LearnPlayer | null} player
 * @param {Send} send
 */
export function lessonPanel({ method, tiles, steps, onward }, player, send) {
  return html`
    <section class="card">
      <h2>${t.cases()}</h2>
      <div class="tiles">${tiles.map((each) => tile(each, send))}</div>
      ${when(player, (player) => html`<ol class="steps">${steps.map((each) => step(each, player))}</ol>`)}
    </section>
    ${button(onward, send, true)}
    <section class="card">
      <h2>${t.inShort()}</h2>
      <ul class="method">${method.split("\n").map((line) => html`<li>${line}</li>`)}</ul>
    </section>`;
}
