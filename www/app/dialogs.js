// The page's dialogs, and copying to the clipboard.

import { part } from "../lib/dom.js";
/** @import { PatternView } from "#boundary" */
/** @import { Send } from "./parts.js" */

import { html, nothing, render } from "lit-html";

const TOAST_MS = 2500;

/** @type {ReturnType<typeof setTimeout>} */
let toastTimer;

/** @param {string} id */
export function openDialog(id) {
  /** @type {HTMLDialogElement} */ (part(`#${id}`)).showModal();
}

/** @param {() => void} onOpen */
export function listenToDialogs(onOpen) {
  const onClick = (/** @type {Event} */ event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const id = target.closest("[data-open]")?.getAttribute("data-open");
    if (id) {
      openDialog(id);
      onOpen();
    }
    // A click on the backdrop lands on the dialog itself.
    if (target.matches("dialog") || target.closest("[data-close]"))
      target.closest("dialog")?.close();
  };
  // Closing moves the focus, so it comes before whatever the button does.
  document.body.addEventListener("click", onClick, { capture: true });
}

/**
 * Its cubes are there only while it is open.
 * @param {PatternView[]} patterns
 * @param {Send} send
 */
export function showGallery(patterns, send) {
  const tiles = patterns.map(
    ({ index, name, moves, size, colors }) => html`
      <button type="button" data-close @click=${() => send({ goal: { pattern: index } })}>
        <quarter-turn inert aria-hidden="true" controls="none" size=${size} setup=${moves} colors=${colors ?? nothing}></quarter-turn>
        <span>${name}</span>
      </button>`,
  );
  render(part("#patterns").hasAttribute("open") ? tiles : null, part(".gallery"));
}

/** @param {string} text */
export function toast(text) {
  part("#toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => part("#toast").replaceChildren(), TOAST_MS);
}

/**
 * @param {string} text
 * @param {string} confirmation
 */
export async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    const box = /** @type {HTMLTextAreaElement} */ (part("#copy textarea"));
    box.value = text;
    openDialog("copy");
    box.select();
  }
}
