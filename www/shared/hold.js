// How the user holds the cube: one setting for the whole site, which Rust reads and writes.
// Importing this makes the header's button for it work.

/** @import { HoldChoice } from "#boundary" */

import { html, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { holdView } from "#wasm/app";
import { loadApp } from "../lib/app-module.js";
import { part, showLoadFailure } from "../lib/dom.js";
import { watchLanguage } from "./language.js";
import { loadSaved, save } from "./storage.js";

const KEY = "quarterturn-hold";

/** @type {HTMLDialogElement} */
const dialog = part("#hold");
/** @type {((saved: string | undefined) => void)[]} */
const listeners = [];
let saved = loadSaved(KEY);

/**
 * Calls `listener` at once, and at each change here or in another tab.
 * @param {(saved: string | undefined) => void} listener
 */
export function watchHold(listener) {
  listeners.push(listener);
  listener(saved);
}

/** @param {string | undefined} next */
function take(next) {
  if (next === saved) return;
  saved = next;
  if (dialog.open) show();
  for (const listener of listeners) listener(saved);
}

/** @param {string | undefined} next */
function choose(next) {
  part("#hold-unsaved").hidden = save(KEY, next);
  take(next);
}

/**
 * @param {string} group
 * @param {HoldChoice[]} choices
 */
function showSwatches(group, choices) {
  const swatches = choices.map(
    ({ name, color, isChosen, saved }) => html`
      <label>
        <input type="radio" name=${group} .style=${`background: ${color}`}
          .checked=${live(isChosen)} @input=${() => choose(saved)}>${name}
      </label>`,
  );
  render(swatches, part(`#${group}`));
}

function show() {
  const { tops, fronts, summary, colors } = holdView(saved);
  showSwatches("hold-top", tops);
  showSwatches("hold-front", fronts);
  part("#hold-summary").textContent = summary;
  part("#hold-default").ariaDisabled = String(!colors);
}

/** @type {HTMLDetailsElement} */
const menu = part(".site-header details");
menu.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !menu.open) return;
  menu.open = false;
  part(".site-header summary").focus();
});
part("#open-hold").addEventListener("click", async () => {
  menu.open = false;
  // The dialog gives the focus back to where it was, and this button is now out of sight.
  part(".site-header summary").focus();
  await loadApp().then(() => {
    show();
    dialog.showModal();
  }, showLoadFailure);
});
watchLanguage(() => dialog.open && show());
part("#hold-default").addEventListener("click", () => choose(undefined));
// A click on the backdrop lands on the dialog itself.
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
window.addEventListener("storage", ({ key }) => (key ?? KEY) === KEY && take(loadSaved(KEY)));
// A page that comes back from the browser's cache has heard of no change meanwhile.
window.addEventListener("pageshow", ({ persisted }) => persisted && take(loadSaved(KEY)));
