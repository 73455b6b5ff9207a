// What the main page says for a while: that it is busy, what went wrong, and what the net is for.

/** @import { PageView } from "#boundary" */
/** @import { Send } from "./parts.js" */

import { html } from "lit-html";
import * as player from "#texts/player";
import * as proof from "#texts/proof";
import * as t from "#texts/solver-page";
import { when } from "../lib/template.js";
import { button, scanFaceButton } from "./parts.js";

/** @typedef {(view: PageView, send: Send) => import("lit-html").TemplateResult | null} Notice */

/**
 * @param {string} words
 * @param {() => void} cancel
 * @param {number | null} [fraction]
 */
const waiting = (words, cancel, fraction) =>
  html`<p class="pill busy"><span role="status">${words}</span><progress aria-label=${proof.progress()} ?hidden=${fraction == null} .value=${fraction ?? 0}></progress><button type="button" class="quiet" @click=${cancel}>${t.cancel()}</button></p>`;

/** @type {Notice} */
export const activity = (view, send) => html`
  ${when(view.busy, () => waiting(view.headway?.words ?? t.working(), () => send({ solution: "cancel" }), view.headway?.fraction))}
  ${when(view.isScanning, () => waiting(t.openingScanner(), () => send({ camera: "closed" })))}
  ${when(
    view.cube.demo,
    () =>
      html`<p class="pill"><button type="button" class="quiet" @click=${() => send({ player: "stopDemo" })}>${t.stopDemo()} <kbd>s</kbd></button></p>`,
  )}`;

/** @type {Notice} */
export const alerts = ({ alerts, cameraFailure }, send) =>
  when(
    alerts.length || cameraFailure,
    () => html`
      <div class="alert notice">
        <div role="alert">${[cameraFailure, ...alerts].map((text) => when(text, () => html`<p>${text}</p>`))}</div>
        <button type="button" class="quiet" @click=${() => send("dismiss")}>${t.dismiss()}</button>
        ${when(cameraFailure, () => button(t.byHand(), () => send({ camera: "byHand" })))}
      </div>`,
  );

/** @type {Notice} */
export const aside = ({ lost, isPaintingGoal, primary }, send) => html`
  ${when(
    lost,
    ({ holding, back }) => html`
      <section class="card aside" id="lost" tabindex="-1" aria-label=${t.findingPlace()}>
        <p><strong>${t.shouldLook()}</strong> ${holding} ${t.paintOver()}</p>
        <div class="row">
          <button type="button" data-once ?data-primary=${primary === "scan"} @click=${() => send({ camera: "scan" })}>${t.scan()}</button>
          <button type="button" data-once ?data-primary=${primary === "solve"} @click=${() => send({ solution: "solve" })}>${player.solve()}</button>
        </div>
        ${button(back, () => send({ steps: "resume" }))}
      </section>`,
  )}
  ${when(
    isPaintingGoal,
    () => html`
      <section class="card aside" id="goal" tabindex="-1" aria-label=${t.goalCard()}>
        <p><strong>${t.paintGoal()}</strong> ${t.netIsGoal()}</p>
        <div class="row">
          <button type="button" data-primary data-once @click=${() => send({ goal: "keep" })}>${t.keepGoal()}</button>
          <button type="button" class="quiet" data-once @click=${() => send({ goal: "cancel" })}>${t.cancel()}</button>
        </div>
      </section>`,
  )}`;

/** @type {Notice} */
export const reading = ({ mistake, otherSizes }, send) => html`
  ${when(
    mistake,
    ({ message, excerpt, orders }) => html`
      <div class="alert" role="alert">
        <p>${message}</p>
        ${when(excerpt, ([before, culprit, after]) => html`<code>${before}<mark>${culprit}</mark>${after}</code>`)}
        ${orders.map((order) => button(t.readAs(order), () => send({ cube: { applyInOrder: order } })))}
      </div>`,
  )}
  ${otherSizes.map(({ width, name }) => button(name, () => send({ cube: { applyOnSize: width } })))}`;

/** @type {Notice} */
export const mending = ({ mending, editor, canScanFace }, send) => html`
  <div id="diagnosis" ?hidden=${!editor.problems.length && !canScanFace}>
    ${when(canScanFace, () => scanFaceButton(send))}
    ${when(
      mending,
      (jobs) => html`
        <div class="mend">
          <p>${t.mending()}</p>
          ${jobs.map((job) => html`<p class="warning">${job}</p>`)}
          ${button(t.solveTheRest(), () => send({ solution: "solveTheRest" }))}
        </div>`,
    )}
  </div>`;
