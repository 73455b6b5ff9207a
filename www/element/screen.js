// A widget's shadow DOM: writes the view to it, and reports what the user does there.

import { mountEditor } from "../editor/editor.js";
import { bind } from "../lib/bind.js";
import { claimGesture, keyOf } from "../lib/input.js";
import { trusted } from "../lib/trusted.js";
import css from "./element.css";
import html from "./element.html";

/**
 * @typedef {object} Hands
 * @property {(message: any) => void} send
 * @property {(key: string, inNet: boolean) => boolean} press
 * @property {(phrase: string) => string} say
 */

/** @type {{ sheet: CSSStyleSheet, template: HTMLTemplateElement } | undefined} */
let shared;

function parseOnce() {
  const sheet = new CSSStyleSheet();
  // jsdom has no use for styles, and lacks this.
  sheet.replaceSync?.(css);
  const template = document.createElement("template");
  template.innerHTML = trusted().createHTML(html);
  return { sheet, template };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Hands["send"]} send
 */
function listenToDrags(canvas, send) {
  /** @param {PointerEvent} event */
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
  shared ??= parseOnce();
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [shared.sheet];
  const stop = { className: "frame", tabIndex: 0, role: "img", ariaLabel: "Cube" };
  root.append(Object.assign(document.createElement("div"), stop));
}

export class Screen {
  #root;
  #hands;
  #render;
  /** @type {{ host: Element, render: (view: unknown) => void } | undefined} */
  #editor;

  /**
   * @param {HTMLElement} host
   * @param {Hands} hands
   */
  constructor(host, hands) {
    shared ??= parseOnce();
    this.#hands = hands;
    this.#root = /** @type {ShadowRoot} */ (host.shadowRoot);
    const hadFocus = Boolean(this.#root.activeElement);
    this.#root.replaceChildren(document.importNode(shared.template.content, true));
    this.#render = bind(this.#root, hands);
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
    if (!view) return;
    this.#root.adoptedStyleSheets = [new view.CSSStyleSheet()];
    this.#root.adoptedStyleSheets[0].replaceSync?.(css);
  }

  /** @param {any} view */
  show(view) {
    const { contradiction, canFill, hasFilled } = view.editor ?? {};
    this.#render({
      ...view,
      toggle: view.player?.playing ? "Pause" : "Play",
      noted: Boolean(contradiction || canFill || hasFilled),
    });
    const host = view.editor && this.#root.querySelector(".editor");
    if (host && this.#editor?.host !== host) {
      const { send, press, say } = this.#hands;
      const render = mountEditor(host, {
        send: (edit) => {
          send({ edit });
          if (edit === "guide") this.revealMessage();
        },
        press: (key) => press(key, true),
        say,
      });
      this.#editor = { host, render };
    }
    if (!host) {
      this.#editor = undefined;
      return;
    }
    // A problem's sentence is built for each cube, so a host can only replace it by its kind.
    for (const problem of [...view.editor.problems, contradiction ?? []].flat()) {
      const translated = this.#hands.say(problem.kind);
      if (translated !== problem.kind) problem.text = translated;
    }
    // A guide that the host has translated is not padded with English.
    const { guide } = view.editor;
    const isEnglish = (/** @type {string} */ words) => this.#hands.say(words) === words;
    if (guide?.hint && isEnglish(guide.hint) && !isEnglish(guide.holding[0])) guide.hint = "";
    this.#editor?.render(view.editor);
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
