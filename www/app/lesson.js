// What the beginner's method adds to the step card: what to look for, why, and what comes of it.

/** @import { LessonStep, SequenceStep } from "#boundary" */
/** @import { Send } from "./parts.js" */

import { html, nothing } from "lit-html";
import * as t from "#texts/solver-page";
import { when } from "../lib/template.js";

/**
 * @param {SequenceStep} sequence
 * @param {Send} send
 */
export const sequenceRow = ({ name, moves, made }, send) => html`
  <div class="sequence">
    <ol aria-label=${name} translate="no">
      ${moves.map((move, at) => html`<li aria-current=${at === made ? "step" : nothing} ?data-made=${at < made}>${move}</li>`)}
    </ol>
    <button type="button" data-once aria-label=${moves.length > 1 ? t.didSequence(moves.length, name) : nothing}
      @click=${() => send({ steps: "finishSequence" })}>${moves.length > 1 ? t.didAll(moves.length) : t.didIt()}</button>
  </div>`;

/**
 * @param {LessonStep} lesson
 * @param {Send} send
 */
export const reasons = ({ find, look, action, sequence }, send) => html`
  <div class="reasons">
    <div aria-live="polite">
      <p><strong>${find}</strong> <span>${look}</span></p>
      <p class="action">${action}</p>
    </div>
    ${when(sequence, (sequence) => sequenceRow(sequence, send))}
  </div>`;

/** @param {LessonStep} lesson */
export const outcome = ({ after }) =>
  html`<p class="outcome"><strong>${t.afterThis()}</strong> ${after}</p>`;

/** @param {LessonStep} lesson */
export const furtherReading = ({ stage, otherColors }) => html`
  <p class="row">
    <a href=${stage === "hold" ? "learn.html" : `learn.html#${stage}`}>${t.learnStage()}</a>
    <a href="learn.html#sheet">${t.allSequences()}</a>
  </p>
  <p class="muted" ?hidden=${!otherColors}>${otherColors}</p>`;
