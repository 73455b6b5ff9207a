// A practice: how it stands, the hints so far, and the buttons that turn its cube.

/** @import { LearnPlayer, LearnPractice } from "#boundary" */
/** @import { Send } from "./parts.js" */

import { html } from "lit-html";
import * as t from "#texts/learn";
import { when } from "../lib/template.js";
import { button, chips, pad } from "./parts.js";

/**
 * @param {LearnPractice} practice
 * @param {LearnPlayer | null} player Of the scramble.
 * @param {Send} send
 */
export function practicePanel(practice, player, send) {
  const { mood, status, hints, moves, canUndo, onward, failure } = practice;
  const undo = html`
    <button type="button" aria-disabled=${!canUndo} @click=${() => send("undo")}>${t.undo()}</button>`;
  return html`
    <div class="card advice" data-mood=${mood} aria-live="polite">
      ${when(failure, () => html`<p class="alert">${failure}</p>`)}
      ${when(status, () => html`<p class="status">${status}</p>`)}
      ${when(hints.length, () => html`<p class="hints">${hints.map((hint) => html`<span>${hint}</span> `)}</p>`)}
      ${when(moves.length, () => chips(moves, 0))}
      ${when(player, ({ moves, position }) => chips(moves, position))}
    </div>
    <div class="dock">
      ${when(practice.pad.length, () => pad(practice.pad, send))}
      <div class="actions">
        ${when(canUndo !== null, () => undo)}
        ${when(onward, (onward) => button(onward, send, true))}
      </div>
    </div>`;
}
