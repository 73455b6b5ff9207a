// A box that takes a cube as stickers or as moves.

import { html } from "lit-html";
import * as t from "#texts/editor";
import { refuseOversized } from "../lib/limits.js";
import { when } from "../lib/template.js";

/**
 * @param {string | null} mistake
 * @param {(english: string) => string} [say]
 */
export const pasteBox = (mistake, say = String) => html`
  <form>
    <label class="field">
      ${say(t.paste())}
      <textarea rows="1" autocapitalize="off" autocomplete="off" spellcheck="false"></textarea>
    </label>
    <button type="button">${say(t.read())}</button>
  </form>
  ${when(mistake, () => html`<p class="alert" role="alert">${mistake}</p>`)}`;

/**
 * Has the box in `host` read whenever the user is done with it, and gives it.
 * @param {HTMLElement} host
 * @param {(text: string) => void} read
 */
export function listenToPasteBox(host, read) {
  const box = /** @type {HTMLTextAreaElement} */ (host.querySelector("textarea"));
  refuseOversized(box, read);
  // A sandboxed frame would submit no form.
  host.querySelector("form button")?.addEventListener("click", () => read(box.value));
  // Whoever pastes a cube and goes straight on to the page's own button means that cube.
  box.addEventListener("change", () => box.value.trim() && read(box.value));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    read(box.value);
  });
  return box;
}
