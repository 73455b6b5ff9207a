// The panel that proves a solution shortest.

/** @import { PageEffect, PanelView, ProgressView, ProofMessage } from "#boundary" */
/** @import { Handlers } from "../lib/effects.js" */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { solve } from "#quarterturn";
import * as t from "#texts/proof";
import { when } from "../lib/template.js";
import { watchProver } from "./prover.js";
import { setupFields } from "./setup.js";

/** @typedef {(message: ProofMessage) => void} Send */

/** @param {ProgressView} progress */
const progressBar = ({ fraction, figures }) => html`
  <progress aria-label=${t.progress()} .value=${fraction}></progress>
  <dl class="figures" ?hidden=${!figures.length}>
    ${figures.map(({ name, value }) => html`<div><dt class="muted">${name}</dt><dd>${value}</dd></div>`)}
  </dl>`;

/**
 * @param {PanelView} view
 * @param {Send} send
 */
const options = ({ setup, faces, running }, send) => html`
  <details>
    <summary>${t.options()}</summary>
    <fieldset class="setup" aria-label=${t.options()} ?disabled=${running}>
      ${setupFields(setup, (change) => send({ setup: change }))}
      <fieldset class="faces">
        <legend>${t.faces()}</legend>
        ${faces.map(
          ({ value, label, chosen }) => html`
            <label class="check">
              <input type="checkbox" .checked=${live(chosen)} @input=${() => send({ face: value })}>
              <span>${label}</span>
            </label>`,
        )}
      </fieldset>
      ${when(setup.saved, (size) => html`<button type="button" @click=${() => send("delete")}>${t.deleteTable(size)}</button>`)}
    </fieldset>
    <a class="more" href="performance.html">${t.measure()}</a>
  </details>`;

/**
 * @param {PanelView} view
 * @param {Send} send
 */
export const proofPanel = (view, send) => html`
  <div id="proof">
    <div class="bounds">
      <p><strong>${view.lowerBound}</strong> <span class="muted">${t.lowerBound()}</span></p>
      <p><strong>${view.best}</strong> <span class="muted">${view.bestLabel}</span></p>
    </div>
    <p role="status">${view.status}</p>
    ${when(view.progress, progressBar)}
    ${when(view.setback, (text) => html`<p class="alert" role="alert">${text}</p>`)}
    ${when(view.showsCost, () => html`<p class="muted cost">${view.setup.cost}</p>`)}
    ${when(view.setup.warning, (text) => html`<p class="warning" role="status">${text}</p>`)}
    ${when(view.action, (text) => html`<button type="button" data-once @click=${() => send("toggle")}>${text}</button>`)}
    ${options(view, send)}
  </div>`;

/** @param {Send} send */
export function proofRunner(send) {
  /** @type {ReturnType<typeof watchProver> | undefined} */
  let prover;
  /** @type {Pick<Handlers<PageEffect>, "prove" | "stopProof" | "deleteTables">} */
  const effects = {
    prove({ task, resources, resume }) {
      const { cube, goal, faces } = task;
      const asked = { goal: goal ?? undefined, faces, resume: resume ?? undefined, ...resources };
      prover?.run((watch) => solve(cube, { method: "optimal", ...asked, ...watch }), {
        onProgress: (progress) => send({ progress: { task, progress } }),
        onDone: (answer) => send({ solved: { task, answer } }),
        onFailure: (message) => send({ failed: { task, message } }),
      });
    },
    stopProof: () => prover?.stop(),
    deleteTables: () => prover?.deleteTables(),
  };
  /** Most visits never show the panel, and so never look for saved tables. */
  const start = () => {
    prover ??= watchProver((saved) => send({ setup: { saved } }));
  };
  return { effects, start };
}
