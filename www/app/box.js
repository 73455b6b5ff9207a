// The text box: typing, Enter, and text too long to show.

import { clipped, LONGEST_TEXT } from "../lib/limits.js";

/** How much of a refused text stays in the box. */
const EXCERPT = 2000;

/**
 * @param {HTMLTextAreaElement} box
 * @param {(message: unknown) => void} send
 */
export function listenToBox(box, send) {
  /**
   * A browser takes many seconds to lay out megabytes, so only their start reaches the box.
   * @param {Event} event
   * @param {string | null | undefined} text
   */
  const refuse = (event, text) => {
    if (!text || text.length <= LONGEST_TEXT) return false;
    event.preventDefault();
    box.value = `${text.slice(0, EXCERPT)} …`;
    send({ typed: clipped(text) });
    send("apply");
    return true;
  };
  box.addEventListener("paste", (event) =>
    refuse(event, event.clipboardData?.getData("text/plain")),
  );
  box.addEventListener("beforeinput", (event) => refuse(event, event.data));
  box.addEventListener("input", (event) => refuse(event, box.value) || send({ typed: box.value }));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    send("apply");
  });
}
