import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

/**
 * @param {string} group
 * @param {boolean} isChosen
 * @param {() => void} onPick
 * @param {string} [label] In place of all the words of the `<label>` round it.
 */
export function radio(group, isChosen, onPick, label) {
  return html`<input type="radio" name=${group} aria-label=${label ?? nothing}
    .checked=${live(isChosen)} @input=${onPick}>`;
}
