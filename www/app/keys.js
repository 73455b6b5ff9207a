// Keys that work anywhere on the page, unless the focused control has its own use for them.

import { keyOf } from "../lib/input.js";
import { openDialog } from "./dialogs.js";

/**
 * @param {import("#quarterturn").QuarterTurnElement} cube
 * @param {(message: unknown) => void} send
 */
export function listenToKeys(cube, send) {
  document.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    const target = /** @type {HTMLElement} */ (event.composedPath()[0]);
    if (event.defaultPrevented || altKey || target.closest("textarea, select, dialog, [type=text]"))
      return;
    const isControl =
      target.matches("input") || (key === " " && target.matches("button, summary, a"));
    const typed = keyOf(event);
    if (ctrlKey || metaKey) {
      if (!/^[zy]$/i.test(key)) return;
      send({ edit: typed === "z" ? "undo" : "redo" });
    } else if (key === "?") {
      openDialog("keys");
    } else if (target.closest(".net") && !cube.demo) {
      return;
    } else if ((isControl && !/^[a-z]$/i.test(key)) || !cube.press(typed)) {
      return;
    }
    event.preventDefault();
  });
}
