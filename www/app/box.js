// The text box: typing and Enter.

import { refuseOversized } from "../lib/limits.js";

/**
 * @param {HTMLTextAreaElement} box
 * @param {(message: unknown) => void} send
 */
export function listenToBox(box, send) {
  refuseOversized(box, (typed) => send({ cube: { typed } }));
  box.addEventListener("input", () => send({ cube: { typed: box.value } }));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    send({ cube: "apply" });
  });
}
