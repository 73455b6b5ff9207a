// The text box: typing and Enter.

import { refuseOversized } from "../lib/limits.js";

/**
 * @param {HTMLTextAreaElement} box
 * @param {import("./parts.js").Send} send
 * @returns {() => void} Sends what has been typed, which must go before any other message.
 */
export function listenToBox(box, send) {
  refuseOversized(box, (typed) => send({ cube: { typed } }));
  // Inserted text can fire `input` for each of its lines, and only the last matters.
  let isUnsent = false;
  const flush = () => {
    if (!isUnsent) return;
    isUnsent = false;
    send({ cube: { typed: box.value } });
  };
  box.addEventListener("input", () => {
    if (!isUnsent) setTimeout(flush);
    isUnsent = true;
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    send({ cube: "apply" });
  });
  return flush;
}
