// What the three tabs share.

/** @import { FinderOffer } from "#boundary" */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { part } from "../lib/dom.js";
import { refuseOversized } from "../lib/limits.js";
import { controlOf, when } from "../lib/template.js";

/** @param {string | null} message */
export const alert = (message) =>
  when(message, () => html`<p class="alert" role="alert">${message}</p>`);

/**
 * @param {string} label
 * @param {FinderOffer[]} offers
 * @param {(value: string) => void} choose
 */
export const select = (label, offers, choose) => html`
  <label class="field">
    ${label}
    <select @input=${(/** @type {Event} */ event) => choose(controlOf(event).value)}>
      ${offers.map(({ value, label, isChosen }) => html`<option value=${value} .selected=${live(isChosen)}>${label}</option>`)}
    </select>
  </label>`;

/**
 * A box that is read as it is typed in.
 * @param {string} selector
 * @param {(text: string) => void} send
 * @returns {(text: string) => void} Writes the view's text, if that is not just what was sent.
 */
export function mountBox(selector, send) {
  /** @type {HTMLTextAreaElement} */
  const box = part(selector);
  let known = "";
  let isUnsent = false;
  const report = (text = box.value) => {
    [known, isUnsent] = [text, false];
    send(text);
  };
  refuseOversized(box, report);
  // Inserted text can fire `input` for each of its lines, and only the last matters.
  box.addEventListener("input", () => {
    if (!isUnsent) setTimeout(() => isUnsent && report());
    isUnsent = true;
  });
  box.addEventListener("blur", () => isUnsent && report());
  return (text) => {
    if (text !== known) box.value = known = text;
  };
}
