// A widget's shadow DOM: writes the view to it, and reports what the user does there.

/** @import { SolverMessage, SolverView } from "#boundary" */
/** @import { Shown, Wait, Wiring } from "./template.js" */

import { render } from "lit-html";
import * as t from "#texts/element";
import { claimGesture, keyOf } from "../lib/input.js";
import { deferred } from "../lib/widget.js";
import css from "./element.css";
import { panes } from "./painter.js";
import { widgetTemplate } from "./template.js";

/**
 * @typedef {Wiring & {
 *   edit: (message: SolverMessage) => void,
 *   ask: (button: "scramble" | "solve" | "cancel") => void,
 *   press: (key: string, inNet: boolean) => boolean,
 * }} Hands
 */

/** A style sheet belongs to one document. @type {WeakMap<Document, Record<string, CSSStyleSheet>>} */
const sheets = new WeakMap();

/**
 * @param {ShadowRoot} root
 * @param {string[]} texts
 */
function style(root, texts) {
  const page = root.ownerDocument;
  if (!page.defaultView) return;
  const { CSSStyleSheet } = page.defaultView;
  const made = sheets.get(page) ?? {};
  sheets.set(page, made);
  root.adoptedStyleSheets = texts.map((text) => {
    if (made[text]) return made[text];
    made[text] = new CSSStyleSheet();
    // jsdom has no use for styles, and lacks this.
    made[text].replaceSync?.(text);
    return made[text];
  });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Hands["send"]} send
 */
function listenToDrags(canvas, send) {
  /** The pane in which the drag began. */
  let pane = 0;
  const boxes = () =>
    panes("back" in canvas.dataset ? 2 : 1, canvas.clientWidth, canvas.clientHeight);
  /** @type {(event: PointerEvent) => [number, number]} */
  const inPicture = ({ offsetX, offsetY }) => {
    const [left, top, width, height] = boxes()[pane] ?? boxes()[0];
    const side = Math.min(width, height);
    return [(2 * (offsetX - left) - width) / side, (height - 2 * (offsetY - top)) / side];
  };
  /** @type {((move: PointerEvent) => boolean) | undefined} */
  let isOurs;
  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    isOurs = claimGesture(event);
    canvas.setPointerCapture(event.pointerId);
    pane = Number(
      boxes()
        .slice(1)
        .some(([left, top]) => event.offsetX >= left && event.offsetY >= top),
    );
    send(pane ? { grabBack: inPicture(event) } : { grab: inPicture(event) });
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
  const root = host.attachShadow({ mode: "open" });
  style(root, [css]);
  const stop = { className: "frame", tabIndex: 0, role: "img", ariaLabel: t.cube() };
  root.append(Object.assign(document.createElement("div"), stop));
}

/**
 * @param {HTMLElement} host
 * @param {string} ariaLabel
 */
export const nameStop = (host, ariaLabel) =>
  Object.assign(host.shadowRoot?.firstChild ?? {}, { ariaLabel });

export class Screen {
  #root;
  #hands;
  /** @type {((view: SolverView, wait?: Wait) => void) | undefined} */
  #panel;

  /**
   * @param {HTMLElement} host
   * @param {Hands} hands
   */
  constructor(host, hands) {
    this.#hands = hands;
    this.#root = /** @type {ShadowRoot} */ (host.shadowRoot);
    const hadFocus = Boolean(this.#root.activeElement);
    this.#root.replaceChildren();
    this.show({ faults: [] });
    this.canvas = /** @type {HTMLCanvasElement} */ (this.#root.querySelector("canvas"));
    if (hadFocus) this.canvas.parentElement?.focus();
    listenToDrags(this.canvas, hands.send);
    this.canvas.parentElement?.addEventListener("keydown", (event) => {
      const isChord = event.ctrlKey || event.metaKey || event.altKey;
      if (!isChord && hands.press(keyOf(event), false)) event.preventDefault();
    });
  }

  /** Takes the styles of the document that the widget is now in. */
  adopt() {
    style(this.#root, deferred && this.#panel ? [css, deferred.panelCss] : [css]);
  }

  /** @param {Shown} view */
  show(view) {
    if (this.#panel && !view.solver) {
      // In a shadow tree, Chromium's radio groups never let go of a removed button, or of what is round it.
      for (const radio of this.#root.querySelectorAll("[type=radio]"))
        radio.removeAttribute("name");
      this.#panel = undefined;
    }
    render(widgetTemplate(view, this.#hands), this.#root);
    if (!view.solver) return;
    if (!this.#panel) {
      const host = /** @type {HTMLElement} */ (this.#root.querySelector(".solver"));
      this.#panel = deferred?.panelIn(host, this.#hands, () => this.revealMessage());
      this.adopt();
    }
    this.#panel?.(view.solver, view.wait);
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
