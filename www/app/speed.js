// What a speedcuber's method adds to the step card and to the list of moves.

/** @import { SpeedStep, StepLabel } from "#boundary" */
/** @import { Send } from "./parts.js" */

import { html } from "lit-html";
import { when } from "../lib/template.js";
import { sequenceRow } from "./lesson.js";

/** @param {StepLabel} label */
export const stepLabel = (label) => html`
  <p class="label">
    ${when(label.name, (name) => html`<strong>${name}</strong>`)}
    ${when(label.case, ({ name, href }) => html`<a href=${href}>${name}</a>`)}
  </p>`;

/**
 * @param {SpeedStep} step
 * @param {Send} send
 */
export const speedMoves = ({ label, sequence }, send) =>
  html`<div class="speed-step">${stepLabel(label)}${sequenceRow(sequence, send)}</div>`;

/** @param {SpeedStep} step */
export const speedReason = ({ text }) => html`<p class="outcome" aria-live="polite">${text}</p>`;
