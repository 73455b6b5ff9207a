// <quarter-turn>: its attributes, properties and methods.

/** @import { Solution, SolveOptions } from "../types.js" */

import { scramble, solve } from "../lib/solving.js";
import { loadWidget } from "../lib/widget.js";
import { attributeText, FLAGS, SOURCE, VALUES } from "./attributes.js";
import { Driver } from "./driver.js";

/** `ready` waits this long for a first frame, which a hidden tab never has. */
const FIRST_FRAME_MS = 500;

let isLoaded = false;

/** On a server there is no `HTMLElement`, and the class is never used. */
const Base = globalThis.HTMLElement ?? Object;

class QuarterTurn extends Base {
  static observedAttributes = [...VALUES, ...FLAGS];

  #driver = new Driver(this, (request) => this.#serve(request));
  /** @type {Promise<void> | undefined} */
  #ready;
  /** The attributes that the widget wrote itself. They give way when the host sets another cube. */
  #written = new Set();
  #isWriting = false;
  #isFlushQueued = false;
  /** Stops the widget's own work, and marks any other result as stale. */
  #work = new AbortController();

  connectedCallback() {
    // A property set before the element was defined hides its accessor.
    for (const name of QuarterTurn.observedAttributes.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#driver.connect();
    this.#flushSoon();
    this.ready.catch(() => {});
  }

  disconnectedCallback() {
    // Moving an element disconnects it too, for a moment.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#work.abort();
      this.#driver.free();
    });
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (!this.#isWriting) this.#giveWay(name);
    if (before === after) return;
    const isOtherCube = SOURCE.includes(name) || name === "demo";
    if (isOtherCube) this.#work.abort();
    this.#driver.invalidate(isOtherCube);
    this.#flushSoon();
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
    if (!isLoaded) await this.#load();
    const driver = this.#driver;
    driver.send("pause");
    driver.send("check");
    const { signal: stale } = this.#newWork();
    const cube = this.facelets;
    const method = /** @type {SolveOptions["method"]} */ (this.getAttribute("method") || undefined);
    try {
      const solution = await solve(cube, { method, ...options });
      if (!stale.aborted && this.facelets === cube) this.#loadSolution(solution);
      return solution;
    } catch (error) {
      if (!options?.signal?.aborted) driver.report("solve", /** @type {Error} */ (error));
      driver.screen.revealDiagnosis();
      throw error;
    }
  }

  async #load() {
    try {
      await loadWidget();
      isLoaded = true;
      this.#driver.report("load");
    } catch (error) {
      this.#driver.report("load", /** @type {Error} */ (error));
      this.#ready = undefined;
      throw error;
    }
  }

  async #start() {
    const driver = this.#driver;
    const looked = new Promise((resolve) => {
      driver.looked = () => resolve(undefined);
    });
    await this.#load();
    if (!this.isConnected) return;
    driver.sync();
    const timer = setTimeout(driver.looked, FIRST_FRAME_MS);
    await looked;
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

  /** @param {unknown} message */
  #send(message) {
    if (isLoaded) return this.#driver.send(message);
    // The widget itself shows and reports a failure to load.
    this.#load().then(
      () => this.#driver.send(message),
      () => {},
    );
  }

  #newWork() {
    this.#work.abort();
    this.#work = new AbortController();
    return this.#work;
  }

  /** @param {Record<string, string>} attributes An empty one is removed. */
  #write(attributes) {
    this.#isWriting = true;
    for (const [name, value] of Object.entries(attributes)) {
      if (value === (this.getAttribute(name) ?? "")) continue;
      this.#written[value ? "add" : "delete"](name);
      if (value) this.setAttribute(name, value);
      else this.removeAttribute(name);
    }
    this.#isWriting = false;
  }

  /** @param {string} name What the host has just set. */
  #giveWay(name) {
    this.#written.delete(name);
    const isCube = ["stickers", "setup", "size"].includes(name);
    const outdated = [...this.#written].filter(
      (own) => isCube || (name === "alg" && own === "stages"),
    );
    this.#write(Object.fromEntries(outdated.map((own) => [own, ""])));
  }

  /** @param {Solution} solution */
  #loadSolution({ moves, stages }) {
    this.#driver.send("rebase");
    const counts = stages.map(({ name, moves }) => `${name}:${moves.match(/\S+/g)?.length ?? 0}`);
    this.#write({ alg: moves, stages: counts.join(" ") });
    this.#driver.sync();
  }

  /**
   * Does what the Rust state or a button cannot do alone.
   * @param {any} request
   */
  #serve({ type, stickers, setup }) {
    if (type === "rebase") {
      if (stickers !== (this.getAttribute("stickers") ?? "")) this.#write({ order: "URFDLB" });
      this.#write({ stickers, setup, alg: "", stages: "", anchor: "" });
      this.#driver.sync();
    } else if (type === "stopDemo") {
      this.removeAttribute("demo");
    } else if (type === "solveDemo") {
      this.#whileBusy(async (signal) => {
        const { moves } = await solve(this.facelets, { method: "short", signal });
        this.#driver.send({ demoSolution: moves });
      });
    } else if (type === "scramble") {
      this.#whileBusy(async (signal) => {
        const size = /** @type {2 | 3} */ (this.#driver.sync().size);
        const { moves } = await scramble({ size, signal });
        this.#driver.send({ scrambled: moves });
      });
    } else if (type === "solve") {
      this.seek(0);
      this.#driver.busy = true;
      this.solve()
        .then(() => this.play())
        .catch(() => {})
        .finally(() => this.#rest());
    } else {
      return false;
    }
    return true;
  }

  /** @param {(signal: AbortSignal) => Promise<void>} job */
  async #whileBusy(job) {
    const { signal } = this.#newWork();
    this.#driver.busy = true;
    this.#driver.show();
    await job(signal).catch((error) => signal.aborted || this.#driver.report("solve", error));
    this.#rest();
  }

  #rest() {
    this.#driver.busy = false;
    this.#driver.show();
  }
}

export function defineElement() {
  if (customElements.get("quarter-turn")) return;
  /** @type {Record<string, number>} */
  const numbers = { size: 3, speed: 3 };
  /** @type {Record<string, string>} */
  const defaults = { anchor: "start", view: "3d", controls: "player", method: "staged" };
  for (const name of QuarterTurn.observedAttributes) {
    const isFlag = FLAGS.includes(name);
    Object.defineProperty(QuarterTurn.prototype, name, {
      get() {
        const text = this.getAttribute(name);
        if (isFlag) return text !== null;
        return name in numbers ? Number(text ?? numbers[name]) : (text ?? defaults[name] ?? "");
      },
      set(value) {
        if (isFlag) this.toggleAttribute(name, Boolean(value) || value === "");
        else if (value == null) this.removeAttribute(name);
        else this.setAttribute(name, attributeText(value));
      },
    });
  }
  customElements.define("quarter-turn", QuarterTurn);
}
