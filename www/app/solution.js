// The methods side by side, the goal, and the moves by stage.

/** @import { Chip, ListedPage, ListedTask, MethodCard, PageView, SolutionView, StageView } from "#boundary" */
/** @import { Send } from "./parts.js" */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as t from "#texts/solver-page";
import { controlOf, when } from "../lib/template.js";
import { afterwards, goalLine, offerButton, originNote } from "./parts.js";
import { proofPanel } from "./proof.js";
import { stepLabel } from "./speed.js";

/**
 * @param {MethodCard} card
 * @param {Send} send
 */
const methodCard = ({ method, title, length, pitch, chosen }, send) => html`
  <label>
    <input type="radio" name="method" .checked=${live(chosen)} @input=${() => send({ solution: { method } })}>
    <strong>${title}</strong>
    <span>${length}</span>
    <small class="muted">${pitch}</small>
  </label>`;

/**
 * @param {PageView} view
 * @param {Send} send
 */
const speedMethods = ({ speedMethods, preferences }, send) => html`
  <details class="fold speedcubing" ?hidden=${!speedMethods.length} .open=${speedMethods.some(({ chosen }) => chosen)}>
    <summary>${t.speedMethods()}</summary>
    <div class="methods" role="radiogroup" aria-label=${t.speedMethods()}>
      ${speedMethods.map((card) => methodCard(card, send))}
    </div>
    <label class="check">
      <input type="checkbox" .checked=${live(preferences.anyColor)}
        @input=${(/** @type {Event} */ event) => send({ solution: { anyColor: controlOf(event).checked } })}>${t.anyColor()}
    </label>
  </details>`;

/**
 * @param {Chip[]} moves
 * @param {Send} send
 */
const chips = (moves, send) =>
  moves.map(
    ({ text, seek, current, tabindex }) =>
      html`<button type="button" aria-current=${current} tabindex=${tabindex} @click=${() => send({ player: { seek } })}>${text}</button> `,
  );

/**
 * @param {ListedTask} task
 * @param {Send} send
 */
const task = ({ label, text, runs }, send) => html`
  ${when(label, stepLabel)}
  <p class=${label ? "muted" : nothing}>${text}</p>
  <div class="moves runs">
    ${runs.map(({ sequence, moves }) => html`<div>${when(sequence, () => html`<small>${sequence}</small>`)}${chips(moves, send)}</div>`)}
  </div>`;

/**
 * @param {StageView} stage
 * @param {Send} send
 */
const stage = ({ title, length, aim, moves, tasks }, send) => html`
  <div>
    ${when(title, () => html`<h3>${title}${when(length, () => html` <small class="muted">${length}</small>`)}</h3><p class="muted" ?hidden=${!aim}>${aim}</p>`)}
    ${tasks.map((each) => task(each, send))}
    <div class="moves">
      ${chips(moves, send)}
      ${when(!moves.length && !tasks.length, () => html`<span class="muted">${t.alreadyDone()}</span>`)}
    </div>
  </div>`;

/**
 * @param {ListedPage} page
 * @param {Send} send
 */
const pager = ({ title, earlier, later }, send) => {
  /** @type {(name: string, seek: number | null) => unknown} */
  const turn = (name, seek) =>
    html`<button type="button" aria-disabled=${!seek} @click=${() => seek && send({ player: { seek } })}>${name}</button>`;
  return html`<div class="row spread pager">${turn(t.earlierMoves(), earlier)}<span class="muted">${title}</span>${turn(t.laterMoves(), later)}</div>`;
};

/**
 * @param {SolutionView} solution
 * @param {PageView} view
 * @param {Send} send
 */
const moves = ({ title, stages, page }, view, send) => html`
  <div class="heading">
    <h2 aria-live="polite">${title}</h2>
    <label class="speed" ?hidden=${!stages.length}>
      ${t.speed()}
      <input type="range" min="1" max="20" .valueAsNumber=${live(view.preferences.speed)}
        @input=${(/** @type {Event} */ event) => send({ prefer: { speed: controlOf(event).valueAsNumber } })}>
    </label>
  </div>
  ${when(view.hardSearch, (text) => html`<p class="muted">${text}</p>`)}
  ${offerButton(view, send)}
  <button type="button" class="follow-again" ?data-primary=${view.primary === "follow"} data-once ?hidden=${!stages.length || !view.isPaintable} @click=${() => send({ steps: "follow" })}>${t.follow()}</button>
  ${when(page, (page) => pager(page, send))}
  <div class="stages">${stages.map((each) => stage(each, send))}</div>
  ${afterwards(view)}
  <button type="button" ?hidden=${!stages.length} @click=${() => send({ share: "copyMoves" })}>${t.copyMoves()}</button>`;

/**
 * @param {PageView} view
 * @param {Send} send
 */
export const solutionCard = (view, send) => html`
  <details class="card fold" id="solution" ?hidden=${view.isPaintingGoal} ?data-unfolded=${view.showsMethods} .open=${view.showsMethods}>
    <summary>${view.isBig ? t.patterns() : t.methodsAndPatterns()}</summary>
    <section aria-label=${t.solution()}>
      <div class="methods" role="radiogroup" aria-label=${t.method()} ?hidden=${!view.methods.length}>
        ${view.methods.map((card) => methodCard(card, send))}
      </div>
      ${speedMethods(view, send)}
      <div class="row spread">
        ${goalLine(view.goal)}
        <button type="button" data-open="patterns">${t.patterns()}</button>
      </div>
      ${when(view.likeness, (text) => html`<p class="warning">${text}</p>`)}
      ${when(view.untaught, (text) => html`<p class="warning">${text}</p>`)}
      ${when(view.origin, (origin) => originNote(origin, send))}
      ${when(view.proof, (panel) => proofPanel(panel, (proof) => send({ proof })))}
      ${when(view.solution, (solution) => moves(solution, view, send))}
    </section>
  </details>`;
