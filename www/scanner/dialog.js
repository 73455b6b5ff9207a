// The scanner's dialog: sends the camera's frames and the user's choices to Rust, and shows its view.

/** @import { ScanMessage, ScanRequest, ScanView, SessionPurpose } from "#boundary" */
/** @import { Policy } from "../lib/trusted.js" */
/** @import { Ask } from "./calls.js" */

import { render } from "lit-html";
import { ignoreDoubleTaps } from "../lib/input.js";
import { sharePolicy } from "../lib/trusted.js";
import { Camera } from "./camera.js";
import { FRAME_SIDE, forRust, photoIn, pixelsOf } from "./images.js";
import css from "./scanner.css";
import { scannerTemplate } from "./template.js";

/**
 * @typedef {object} Wish
 * @property {string} stickers What the net holds, as colour words.
 * @property {SessionPurpose} purpose
 * @property {AbortSignal} [signal] Closes the dialog.
 * @property {(english: string) => string} [say] Translates the dialog's own words.
 * @property {string} [lang] The language that it says them in.
 *
 * @typedef {{ stickers: string } | "byHand" | "closed"} Outcome
 */

/** A rest between frames, which spares a phone's battery. */
const REST_MS = 40;

/** How often the 3D cube makes the turn that is asked for. */
const DEMONSTRATE_MS = 2600;

class Dialog {
  #host = document.createElement("div");
  #dialog = document.createElement("dialog");
  #camera = new Camera(() => this.#show());
  #ending = new AbortController();
  /** Those that a question may yet be about. @type {Map<number, ImageData>} */
  #pictures = new Map();
  #lastPicture = 0;
  /** @type {ScanView | undefined} */
  #view;
  /** The last frame's width and height, in which the outline is given. */
  #frame = [1, 1];
  #photosWaiting = 0;
  #nextDemonstration = 0;
  #ask;
  #say;
  /** @type {(outcome: Outcome | Promise<never>) => void} */
  #resolve;

  /**
   * @param {Ask} ask
   * @param {Wish} wish
   * @param {(outcome: Outcome | Promise<never>) => void} resolve
   */
  constructor(ask, { stickers, purpose, signal, say = String, lang }, resolve) {
    this.#ask = ask;
    this.#say = say;
    this.#resolve = resolve;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    const root = this.#host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#dialog);
    this.#dialog.onclose = () => this.#end("closed");
    // The page behind has keys of its own.
    this.#dialog.onkeydown = (event) => event.stopPropagation();
    ignoreDoubleTaps(this.#dialog);
    const untilEnd = { signal: this.#ending.signal };
    document.addEventListener("visibilitychange", () => this.#show(), untilEnd);
    signal?.addEventListener("abort", () => this.#end("closed"), untilEnd);
    if (lang) this.#host.lang = lang;
    this.#host.dataset.quarterturn = "scanner";
    document.body.append(this.#host);
    this.#show();
    this.#dialog.showModal();
    this.#request({ open: [stickers, purpose] }).then(() => this.#watch());
  }

  /** @param {Outcome | Promise<never>} outcome */
  #end(outcome) {
    this.#ending.abort();
    this.#camera.want(false);
    this.#pictures.clear();
    this.#dialog.close();
    this.#host.remove();
    this.#resolve(outcome);
  }

  /**
   * @param {ScanRequest} request
   * @param {[number, ImageData]} [picture] What it carries.
   */
  async #request(request, picture) {
    const { signal } = this.#ending;
    if (signal.aborted) return;
    /** @type {ScanView | null} */
    const view = await this.#ask(request).catch(
      (error) => void (signal.aborted || this.#end(Promise.reject(error))),
    );
    if (signal.aborted || !view) return;
    if (view.result) return this.#end({ stickers: view.result });
    if (picture) this.#pictures.set(...picture);
    for (const number of this.#pictures.keys())
      if (!view.pictures.includes(number)) this.#pictures.delete(number);
    if (view.pictures.length > (this.#view?.pictures.length ?? 1)) {
      navigator.vibrate?.(30);
      this.#nextDemonstration = 0;
    }
    this.#view = view;
    this.#show();
  }

  async #watch() {
    while (!this.#ending.signal.aborted) {
      if (this.#camera.isShowing && !this.#photosWaiting) {
        const [picture, pixels] = [++this.#lastPicture, pixelsOf(this.#camera.video, FRAME_SIDE)];
        /** @type {ScanMessage} */
        const update = { frame: [forRust(pixels), picture, performance.now()] };
        this.#frame = [pixels.width, pixels.height];
        await this.#request({ update }, [picture, pixels]);
        this.#demonstrate();
      }
      await new Promise((resume) => setTimeout(resume, REST_MS));
    }
  }

  #demonstrate() {
    if (performance.now() < this.#nextDemonstration) return;
    this.#nextDemonstration = performance.now() + DEMONSTRATE_MS;
    this.#dialog.querySelector("quarter-turn")?.preview();
  }

  /** @param {File[]} files */
  async #readPhotos(files) {
    this.#photosWaiting += files.length;
    await this.#request({ update: "morePhotos" });
    for (const file of files) {
      if (this.#ending.signal.aborted) return;
      const [picture, { name }] = [++this.#lastPicture, file];
      const pixels = await photoIn(file).catch(() => undefined);
      /** @type {ScanMessage} */
      const update = pixels ? { photo: [forRust(pixels), picture, name] } : { noPicture: name };
      await this.#request({ update }, pixels && [picture, pixels]);
      this.#photosWaiting -= 1;
    }
    this.#show();
  }

  #show() {
    if (this.#ending.signal.aborted) return;
    const [view, camera] = [this.#view, this.#camera];
    camera.want(!document.hidden && !view?.question);
    const hadFocus = this.#dialog.matches(":focus-within");
    const shown = { view, camera, frame: this.#frame, isReading: this.#photosWaiting > 0 };
    const wiring = {
      say: this.#say,
      send: (/** @type {ScanMessage} */ update) => this.#request({ update }),
      end: (/** @type {Outcome} */ outcome) => this.#end(outcome),
      readPhotos: (/** @type {File[]} */ files) => this.#readPhotos(files),
      pictures: this.#pictures,
    };
    render(scannerTemplate(shown, wiring), this.#dialog);
    this.#dialog.ariaLabel = this.#dialog.querySelector("h2")?.textContent ?? "";
    // A button that has just gone must not take the focus with it.
    if (hadFocus && !this.#dialog.matches(":focus-within"))
      this.#dialog.querySelector("h2")?.focus();
  }
}

let isOpen = false;

/**
 * @param {Ask} ask
 * @param {Policy} policy A page may allow only one of each name, and the main script has made it.
 * @param {Wish} wish
 * @returns {Promise<Outcome>}
 */
export async function openDialog(ask, policy, wish) {
  if (isOpen || wish.signal?.aborted) return "closed";
  isOpen = true;
  sharePolicy(policy);
  try {
    return await new Promise((resolve) => new Dialog(ask, wish, resolve));
  } finally {
    isOpen = false;
  }
}
