// The card that a real cube is followed by.

/** @import { CheckpointView, Origin, PageView, StepView } from "#boundary" */
/** @import { Send } from "./parts.js" */

import { html } from "lit-html";
import * as player from "#texts/player";
import * as proof from "#texts/proof";
import * as t from "#texts/solver-page";
import { when } from "../lib/template.js";
import { countdownBar, handsFreeControls } from "./hands-free.js";
import { furtherReading, outcome, reasons } from "./lesson.js";
import { afterwards, button, goalLine, offerButton, originNote, otherStarts } from "./parts.js";
import { speedMoves, speedReason } from "./speed.js";

/**
 * @param {Origin} origin
 * @param {Send} send
 */
const caution = (origin, send) => html`
  <div class="origin" role="status" data-caution>
    <p>${origin.text}</p>
    <button type="button" id="matches" data-primary data-once @click=${() => send({ steps: "resume" })}>${t.matches()}</button>
    ${otherStarts(origin, send)}
  </div>`;

/**
 * @param {CheckpointView} checkpoint
 * @param {StepView} step
 * @param {Send} send
 */
const checkpoint = ({ request, hint }, { atStart }, send) => html`
  <div class="checkpoint" role="status">
    <p><strong>${request}</strong></p>
    <p ?hidden=${!hint}>${hint}</p>
  </div>
  <div class="stepping">
    <button type="button" aria-label=${player.previousMove()} data-once ?hidden=${atStart} @click=${() => send({ steps: "previous" })}>${t.previous()}</button>
    <button type="button" id="matches" data-primary data-once @click=${() => send({ steps: "resume" })}>${t.matches()}</button>
  </div>`;

/**
 * On a phone there is room under Next for one more row, and Pause has the first claim to it.
 * @param {StepView} step
 * @param {Send} send
 */
const move = ({ notation, instruction, atStart, undoing, lesson, speed, handsFree }, send) => html`
  ${when(lesson, (lesson) => reasons(lesson, send))}
  ${when(speed, (speed) => speedMoves(speed, send))}
  <div class="instruction" aria-live="polite" aria-atomic="true">
    <b ?hidden=${!notation}>${lesson?.turnsWhole ? html`<small>${t.wholeCube()}</small>` : notation}</b>
    <p>${instruction}</p>
  </div>
  <div class="stepping">
    <button type="button" aria-label=${player.previousMove()} data-once aria-disabled=${atStart} @click=${() => send({ steps: "previous" })}>${t.previous()}</button>
    <button type="button" aria-disabled=${!notation} @click=${() => send({ steps: "replay" })}>${t.replay()}</button>
    <button type="button" id="next" ?data-primary=${notation} data-once aria-disabled=${!notation} @click=${() => send({ steps: "next" })}>${player.nextMove()}${when(handsFree.countdown, countdownBar)}</button>
  </div>
  <p class="warning undoing" role="status" ?hidden=${!undoing}>${undoing}</p>
  ${handsFree.isPaced ? null : [when(lesson, outcome), when(speed, speedReason)]}
  ${handsFreeControls(handsFree, (handsFree) => send({ handsFree }))}
  ${handsFree.isPaced ? [when(lesson, outcome), when(speed, speedReason)] : null}`;

/**
 * @param {StepView} step
 * @param {Origin | null} origin
 * @param {Send} send
 */
function task(step, origin, send) {
  if (origin?.isCaution) return caution(origin, send);
  return step.checkpoint ? checkpoint(step.checkpoint, step, send) : move(step, send);
}

/**
 * @param {PageView} view
 * @param {Send} send
 */
export const stepCard = (view, send) =>
  when(
    view.step,
    (step) => html`
      <section class="card step" aria-label=${t.stepByStep()}>
        <div class="heading">
          <h2>${step.title}</h2>
          <span class="muted">${step.progress}</span>
        </div>
        <progress aria-label=${proof.progress()} max=${step.length} value=${step.index}></progress>
        <p class="holding">${step.holding}</p>
        ${task(step, view.origin, send)}
        <div class="row spread">
          ${button(t.lost(), () => send({ steps: "lost" }))}
          <button type="button" class="quiet" data-once @click=${() => send({ steps: "leave" })}>${t.leave()}</button>
        </div>
        ${when(step.goal, goalLine)}
        ${when(
          step.warns,
          () =>
            html`<p class="warning" role="status"><strong>${t.looksBroken()}</strong> ${t.keepGoing()}</p>`,
        )}
        <p class="muted" ?hidden=${!step.aim}>${step.aim}</p>
        ${when(step.lesson, furtherReading)}
        ${afterwards(view)}
        ${view.origin?.isFootnote ? originNote(view.origin, send) : null}
        ${offerButton(view, send)}
      </section>`,
  );
