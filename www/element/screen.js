// A widget's shadow DOM: writes the view to it, and reports what the user does there.

/** @import { EditorView } from "#boundary" */
/** @import { Shown, Wiring } from "./template.js" */

import { render } from "lit-html";
import * as t from "#texts/element";
import { mountEditor } from "../editor/editor.js";
import { claimGesture, keyOf } from "../lib/input.js";
import css from "./element.css";
import { widgetTemplate } from "./template.js";

/** @typedef {Wiring & { press: (key: string, inNet: boolean) => boolean }} Hands */

/** @type {CSSStyleSheet | undefined} */
let sharedSheet;

/** @param {typeof CSSStyleSheet} Sheet */
function styles(Sheet) {
  const sheet = new Sheet();
  // jsdom has no use for styles, and lacks this.
  sheet.replaceSync?.(css);
  return sheet;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Hands["send"]} send
 */
function listenToDrags(canvas, send) {
  /** @type {(event: PointerEvent) => [number, number]} */
  const inPicture = ({ offsetX, offsetY }) => {
    const { clientWidth: width, clientHeight: height } = canvas;
    const side = Math.min(width, height);
    return [(2 * offsetX - width) / side, (height - 2 * offsetY) / side];
  };
  /** @type {((move: PointerEvent) => boolean) | undefined} */
  let isOurs;
  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    isOurs = claimGesture(event);
    canvas.setPointerCapture(event.pointerId);
    send({ grab: inPicture(event) });
  });
  canvas.addEventListener("pointermove", (event) => {
    if (canvas.hasPointerCapture(event.pointerId) && event.isPrimary && isOurs?.(event))
      send({ pull: inPicture(event) });
  });
}

/**
 * Gives a widget its size, and a stop that a keyboard or screen reader can reach, until it is seen.
 * @param {HTMLElement} host
 */
export function reserveSpace(host) {
  sharedSheet ??= styles(CSSStyleSheet);
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sharedSheet];
  const stop = { className: "frame", tabIndex: 0, role: "img", ariaLabel: t.cube() };
  root.append(Object.assign(document.createElement("div"), stop));
}

export class Screen {
  #root;
  #hands;
  /** @type {((view: EditorView) => void) | undefined} */
  #editor;

  /**
   * @param {HTMLElement} host
   * @param {Hands} hands
   */
  constructor(host, hands) {
    this.#hands = hands;
    this.#root = /** @type {ShadowRoot} */ (host.shadowRoot);
    const hadFocus = Boolean(this.#root.activeElement);
    this.#root.replaceChildren();
    this.show({ faults: [], busy: false, waiting: "" });
    this.canvas = /** @type {HTMLCanvasElement} */ (this.#root.querySelector("canvas"));
    if (hadFocus) this.canvas.parentElement?.focus();
    listenToDrags(this.canvas, hands.send);
    this.canvas.parentElement?.addEventListener("keydown", (event) => {
      const isChord = event.ctrlKey || event.metaKey || event.altKey;
      if (!isChord && hands.press(keyOf(event), false)) event.preventDefault();
    });
  }

  /** A style sheet belongs to one document, so a widget that moves to another needs its own. */
  adopt() {
    const view = this.#root.ownerDocument.defaultView;
    if (view) this.#root.adoptedStyleSheets = [styles(view.CSSStyleSheet)];
  }

  /** @param {Shown} view */
  show(view) {
    if (this.#editor && !view.editor) {
      // In a shadow tree, Chromium's radio groups never let go of a removed button, or of what is round it.
      for (const radio of this.#root.querySelectorAll("[type=radio]"))
        radio.removeAttribute("name");
      this.#editor = undefined;
    }
    render(widgetTemplate(view, this.#hands), this.#root);
    if (!view.editor) return;
    const { send, press, say } = this.#hands;
    this.#editor ??= mountEditor(/** @type {HTMLElement} */ (this.#root.querySelector(".editor")), {
      send: (edit) => {
        send({ edit });
        if (edit === "guide") this.revealMessage();
      },
      press: (key) => press(key, true),
      say,
    });
    this.#editor(view.editor);
  }

  /** Scrolls the moves alone: `scrollIntoView` would move the host's page too. */
  revealCurrentMove() {
    const move = /** @type {HTMLElement | null} */ (
      this.#root.querySelector('[aria-current="true"]')
    );
    const list = move?.parentElement;
    if (move && list) list.scrollTop = move.offsetTop - (list.clientHeight - move.offsetHeight) / 2;
  }

  /** This may scroll the host's page, so it is only for the answer to a button that the user pressed. */
  revealMessage() {
    this.#root.querySelector(".fault, .diagnosis")?.scrollIntoView?.({ block: "nearest" });
  }
}
