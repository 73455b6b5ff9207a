// <quarter-turn>: its attributes, properties and methods.

/** @import { WidgetMessage } from "#boundary" */
/** @import { Solution, SolveOptions } from "../types.js" */

import * as t from "#texts/element";
import { deferred, loadDeferred, loadWidget } from "../lib/widget.js";
import { speaking } from "../lib/words.js";
import { attributeText, FLAGS, isOn, SOURCE, VALUES } from "./attributes.js";
import { Controller } from "./controller.js";
import { toBlob } from "./pictures.js";

/** `ready` waits this long for a first frame, which a hidden tab never has. */
const FIRST_FRAME_MS = 500;

let isLoaded = false;
/** The widgets in the page whose download failed. @type {Set<QuarterTurn>} */
const stranded = new Set();

function rescue() {
  const widgets = [...stranded];
  stranded.clear();
  for (const widget of widgets) widget.ready.catch(() => {});
}

/** On a server there is no `HTMLElement`, and the class is never used. */
const Base = globalThis.HTMLElement ?? Object;

class QuarterTurn extends Base {
  static observedAttributes = [...VALUES, ...FLAGS];

  #controller = new Controller(this);
  #driver = this.#controller.driver;
  /** @type {Promise<void> | undefined} */
  #ready;
  #looked = new Promise((resolve) => {
    this.#driver.looked = () => resolve(undefined);
  });
  #isFlushQueued = false;

  connectedCallback() {
    // A property set before the element was defined hides its accessor.
    for (const name of QuarterTurn.observedAttributes.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    // The download starts before any DOM is built.
    this.ready.catch(() => {});
    this.#driver.connect();
    this.#flushSoon();
  }

  adoptedCallback() {
    this.#driver.screen.adopt();
  }

  disconnectedCallback() {
    // Moving an element disconnects it too, for a moment.
    queueMicrotask(() => {
      if (this.isConnected) return;
      stranded.delete(this);
      this.#controller.abort();
      this.#driver.free();
    });
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    this.#controller.reflection.notice(name);
    if (FLAGS.includes(name) ? isOn(before) === isOn(after) : before === after) return;
    const isOtherCube = [...SOURCE, "demo"].includes(name);
    if (isOtherCube) this.#controller.abort();
    this.#driver.invalidate(isOtherCube);
    this.#flushSoon();
    // It may now have an editor to wait for, or no longer have one.
    if (name !== "controls" || deferred || !(this.#ready || stranded.delete(this))) return;
    this.#ready = undefined;
    this.ready.catch(() => {});
  }

  get ready() {
    this.#ready ??= this.#start();
    return this.#ready;
  }

  get facelets() {
    return isLoaded ? this.#driver.sync().facelets : "";
  }

  get index() {
    return isLoaded ? this.#driver.sync().index : 0;
  }

  get length() {
    return isLoaded ? this.#driver.sync().length : 0;
  }

  get playing() {
    return isLoaded && this.#driver.sync().playing;
  }

  get angles() {
    return isLoaded ? this.#driver.sync().angles : [0, 0];
  }

  play() {
    this.#send("play");
  }

  pause() {
    this.#send("pause");
  }

  step(count = 1) {
    this.#send({ step: Number(count) });
  }

  /** @param {number} moveIndex */
  seek(moveIndex) {
    this.#send({ seek: Number(moveIndex) });
  }

  preview() {
    this.#send("preview");
  }

  /** @param {string} key */
  press(key) {
    return isLoaded && this.#driver.press(String(key), false);
  }

  /**
   * @param {SolveOptions} [options]
   * @returns {Promise<Solution>}
   */
  async solve(options) {
    if (!isLoaded || this.#lacksEditor()) await this.#load();
    return this.#controller.solve(options);
  }

  /** @param {import("./types.js").BlobOptions} [options] */
  async toBlob(options) {
    if (!isLoaded) await this.#load();
    const state = this.#driver.sync();
    return speaking(this.#driver.language, () => toBlob(state, options));
  }

  #lacksEditor() {
    return !deferred && /^\s*solver\s*$/i.test(this.getAttribute("controls") ?? "");
  }

  async #load() {
    const editor = this.#lacksEditor() && loadDeferred();
    if (!isLoaded || editor) this.#driver.showWait(t.loading());
    // The cube need not wait for its editor.
    const player = loadWidget().then(() => {
      isLoaded = true;
      this.#flushSoon();
    });
    try {
      await Promise.all([player, editor]).finally(() => this.#driver.showWait());
      this.#driver.report("load");
      rescue();
    } catch (error) {
      if (isLoaded && !this.#lacksEditor()) return;
      this.#driver.report("load", /** @type {Error} */ (error));
      this.#ready = undefined;
      if (this.isConnected) stranded.add(this);
      window.addEventListener("online", rescue);
      throw error;
    }
  }

  async #start() {
    const driver = this.#driver;
    await this.#load();
    if (!this.isConnected) return;
    driver.sync();
    const timer = setTimeout(driver.looked, FIRST_FRAME_MS);
    await Promise.all([this.#looked, driver.followLang()]);
    clearTimeout(timer);
    if (driver.seen) driver.tick(performance.now());
  }

  /** Attributes that change together are read together, so a half-made change is no error. */
  #flushSoon() {
    if (this.#isFlushQueued) return;
    this.#isFlushQueued = true;
    queueMicrotask(() => {
      this.#isFlushQueued = false;
      if (isLoaded && this.isConnected) this.#driver.sync();
    });
  }

  /** @param {WidgetMessage} message */
  #send(message) {
    if (isLoaded) return this.#driver.send(message);
    // The widget itself shows and reports a failure to load.
    this.#load().then(
      () => this.#driver.send(message),
      () => {},
    );
  }
}

export function defineElement() {
  if (customElements.get("quarter-turn")) return;
  /** @type {Record<string, number>} */
  const numbers = { size: 3, speed: 3 };
  /** @type {Record<string, string>} */
  const defaults = {
    anchor: "start",
    view: "3d",
    controls: "player",
    method: "staged",
    masked: "auto",
  };
  for (const name of QuarterTurn.observedAttributes) {
    const isFlag = FLAGS.includes(name);
    Object.defineProperty(QuarterTurn.prototype, name, {
      get() {
        const text = this.getAttribute(name);
        if (isFlag) return isOn(text);
        return name in numbers ? Number(text ?? numbers[name]) : (text ?? defaults[name] ?? "");
      },
      set(value) {
        const isOff = isFlag && !(typeof value === "string" ? isOn(value) : value);
        if (value == null || isOff) this.removeAttribute(name);
        else this.setAttribute(name, isFlag ? "" : attributeText(value));
      },
    });
  }
  customElements.define("quarter-turn", QuarterTurn);
}
