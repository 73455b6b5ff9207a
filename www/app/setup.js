// The optimal solver's options, as menus.

/** @import { MenuChoice, SetupChange, SetupView } from "#boundary" */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as t from "#texts/proof";
import { controlOf } from "../lib/template.js";

/** @param {MenuChoice} choice */
export const option = ({ value, label, chosen }) =>
  html`<option value=${value} .selected=${live(chosen)}>${label}</option>`;

/**
 * @param {string} name
 * @param {MenuChoice[]} choices
 * @param {(value: string) => void} onPick
 */
const menu = (name, choices, onPick) => html`
  <label class="field">
    ${name}
    <select @input=${(/** @type {Event} */ event) => onPick(controlOf(event).value)}>
      ${choices.map(option)}
    </select>
  </label>`;

/**
 * @param {SetupView} view
 * @param {(change: SetupChange) => void} send
 */
export const setupFields = ({ tables, workers }, send) => html`
  ${menu(t.table(), tables, (table) => send({ table }))}
  ${menu(t.workers(), workers, (workers) => send({ workers }))}`;
