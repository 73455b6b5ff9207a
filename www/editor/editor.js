// The net editor, which the widget and the app share: painting by pointer and by keyboard.

/** @import { Edit, EditorView } from "#boundary" */
/** @import { Wiring } from "./template.js" */

import { render } from "lit-html";
import { claimGesture, ignoreDoubleTaps } from "../lib/input.js";
import { editorTemplate } from "./template.js";

/** A fast drag is sampled this often, in pixels, so that it skips no sticker. */
const STRIDE = 8;

/** @param {EventTarget | null} target */
function stickerOf(target) {
  const number = target instanceof HTMLElement ? target.dataset.sticker : undefined;
  return number === undefined ? undefined : Number(number);
}

/**
 * @param {HTMLElement} host
 * @param {(edit: Edit) => void} send
 */
function listenToStrokes(host, send) {
  /** @type {{ x: number, y: number, sticker: number, begun: boolean, isOurs: (move: PointerEvent) => boolean } | undefined} */
  let stroke;
  host.addEventListener("pointerdown", (event) => {
    const { target, clientX: x, clientY: y, button, pointerType } = event;
    const sticker = stickerOf(target);
    // A finger that moves is scrolling, unless it sets off along a row of a big cube's face.
    const mayDrag = pointerType !== "touch" || host.querySelector("[data-close-up]");
    const paints = sticker !== undefined && !button && mayDrag;
    stroke = paints ? { x, y, sticker, begun: false, isOurs: claimGesture(event) } : undefined;
  });
  host.addEventListener("pointermove", (event) => {
    const { clientX: x, clientY: y, buttons } = event;
    if (!buttons) stroke = undefined;
    if (!stroke?.isOurs(event)) return;
    const root = /** @type {Document} */ (host.getRootNode());
    const steps = Math.ceil(Math.hypot(x - stroke.x, y - stroke.y) / STRIDE);
    for (let step = steps - 1; step >= 0; step--) {
      const back = step / steps;
      const cell = root.elementFromPoint(x + (stroke.x - x) * back, y + (stroke.y - y) * back);
      const sticker = host.contains(cell) ? stickerOf(cell) : undefined;
      if (sticker === undefined || sticker === stroke.sticker) continue;
      if (!stroke.begun) send({ paint: stroke.sticker });
      send({ drag: sticker });
      Object.assign(stroke, { sticker, begun: true });
    }
    Object.assign(stroke, { x, y });
  });
  host.addEventListener("click", ({ target }) => {
    const paint = stickerOf(target);
    if (paint !== undefined) send({ paint });
  });
}

/**
 * Fills `host` with the editor. The result writes the editor's view to it.
 * @param {HTMLElement} host
 * @param {Pick<Wiring, "send"> & Partial<Wiring> & { press: (key: string) => boolean }} wiring
 */
export function mountEditor(host, { send, press, say = String }) {
  /** @type {string[]} In the language on show. The keys 1 to 6 paint the same colours. */
  let initials = [];
  const pressInitial = (/** @type {string} */ key) =>
    press(String(initials.indexOf(key.toUpperCase()) + 1 || key));
  const focusCursor = () =>
    /** @type {HTMLElement | null} */ (host.querySelector('[tabindex="0"]'))?.focus();
  listenToStrokes(host, send);
  ignoreDoubleTaps(host);
  host.addEventListener("focusin", ({ target }) => {
    const cursor = stickerOf(target);
    if (cursor !== undefined) send({ cursor });
  });
  host.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey, target } = event;
    if ((ctrlKey || metaKey) && /^[zy]$/i.test(key)) {
      send(shiftKey || key === "y" ? "redo" : "undo");
    } else if (
      !ctrlKey &&
      !metaKey &&
      !altKey &&
      stickerOf(target) !== undefined &&
      pressInitial(key)
    ) {
      focusCursor();
    } else {
      return;
    }
    event.preventDefault();
  });
  // A button that has just gone must not take the focus with it, and a new face is for painting.
  host.addEventListener("click", ({ target, detail }) => {
    const button = /** @type {Element} */ (target);
    if (detail === 0 && (!button.isConnected || button.closest(".tools"))) focusCursor();
  });
  return (/** @type {EditorView} */ view) => {
    initials = view.palette.map(({ letter }) => letter);
    render(editorTemplate(view, { send, say }), host);
  };
}
