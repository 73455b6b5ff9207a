// Keys that work anywhere on the page, unless the focused control has its own use for them.

import { keyOf } from "../lib/input.js";
import { openDialog } from "./dialogs.js";

/**
 * Step by step, the player's keys make steps. Its jumps would leave the real cube behind.
 * @type {Record<string, import("#boundary").StepsMessage | null>}
 */
const STEPS = { " ": "next", ".": "next", ",": "previous", Home: null, End: null };

/**
 * @param {{ press: (key: string) => boolean, isFollowed: () => boolean, isDemo: () => boolean }} stage
 * @param {import("./parts.js").Send} send
 */
export function listenToKeys(stage, send) {
  /** A control that was clicked has the focus by accident, and no claim to Space. */
  let isFocusedByPointer = false;
  document.addEventListener("pointerdown", () => {
    isFocusedByPointer = true;
  });

  /** @param {KeyboardEvent} event */
  const targetOf = (event) => {
    const target = /** @type {HTMLElement} */ (event.composedPath()[0]);
    if (event.defaultPrevented || event.altKey) return undefined;
    return target.closest("textarea, select, dialog, [type=text]") ? undefined : target;
  };
  /**
   * @param {HTMLElement} target
   * @param {string} key
   */
  const claims = (target, key) =>
    key === " "
      ? !isFocusedByPointer && target.matches("button, summary, a, input")
      : target.matches("input") && !/^[a-z]$/i.test(key);

  // This comes before the element's own keys.
  const takeStep = (/** @type {KeyboardEvent} */ event) => {
    const { key, repeat } = event;
    if (key === "Tab") isFocusedByPointer = false;
    const target = targetOf(event);
    if (!target || !stage.isFollowed()) return;
    const isStep = key in STEPS && !claims(target, key);
    const steps = isStep && !repeat && STEPS[key];
    if (steps) send({ steps });
    // A key that is held down must not run through the moves.
    if (isStep || (repeat && key === "Enter")) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  document.addEventListener("keydown", takeStep, { capture: true });

  document.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey } = event;
    const [target, typed] = [targetOf(event), keyOf(event)];
    if (!target) return;
    if (ctrlKey || metaKey) {
      if (!/^[zy]$/i.test(key)) return;
      // What someone following wants to undo is their last step.
      if (!stage.isFollowed()) send({ cube: { edit: typed === "z" ? "undo" : "redo" } });
      else if (typed === "z" && !event.repeat) send({ steps: "previous" });
    } else if (key === "?") {
      openDialog("keys");
      send({ handsFree: "pause" });
    } else if (target.matches(".editor [data-sticker]") && !stage.isDemo()) {
      return;
    } else if (claims(target, key) || !stage.press(typed)) {
      return;
    }
    event.preventDefault();
  });
}
