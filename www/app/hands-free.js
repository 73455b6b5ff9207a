// The voice and the pace of step-by-step mode: their controls, and the timer that Rust asks for.

/** @import { Countdown, HandsFreeMessage, HandsFreeView, PageEffect } from "#boundary" */
/** @import { Handlers } from "../lib/effects.js" */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import * as player from "#texts/player";
import * as t from "#texts/solver-page";
import { controlOf, when } from "../lib/template.js";
import { hush, speak } from "./voice.js";

/** @typedef {(message: HandsFreeMessage) => void} Send */

/**
 * @param {Send} send
 * @returns {Pick<Handlers<PageEffect>, "speak" | "hush" | "wait">}
 */
export function mountHandsFree(send) {
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;
  document.addEventListener("visibilitychange", () => document.hidden && send("pause"));
  return {
    speak: ({ text, ticket }) => speak(text, (trouble) => send({ spoken: { ticket, trouble } })),
    hush,
    wait({ ms, ticket }) {
      clearTimeout(timer);
      timer = setTimeout(() => send({ tick: ticket }), ms);
    },
  };
}

/**
 * Each wait gets a new bar, so that it fills from the start.
 * @param {Countdown} countdown
 */
export const countdownBar = ({ ticket, ms }) =>
  keyed(ticket, html`<span class="countdown" .style=${`animation-duration:${ms}ms`}></span>`);

/**
 * @param {HandsFreeView} view
 * @param {Send} send
 */
export const handsFreeControls = ({ speaks, trouble, paces, isPaced, isRunning }, send) => html`
  <div class="row hands-free" role="group" aria-label=${t.handsFree()}>
    <label class="check">
      <input type="checkbox" .checked=${live(speaks)}
        @input=${(/** @type {Event} */ event) => send({ speak: controlOf(event).checked })}>
      ${t.speak()}
    </label>
    <select aria-label=${t.pace()} @input=${(/** @type {Event} */ event) => send({ pace: Number(controlOf(event).value) })}>
      ${paces.map(({ seconds, label, chosen }) => html`<option value=${seconds} .selected=${live(chosen)}>${label}</option>`)}
    </select>
    <button type="button" id="pause" data-once ?hidden=${!isPaced} ?data-paused=${!isRunning}
      @click=${() => send(isRunning ? "pause" : "resume")}>${isRunning ? player.pause() : t.resume()}</button>
  </div>
  ${when(trouble, (text) => html`<p class="warning" role="status">${text}</p>`)}`;
