// What a widget cannot do alone: solving and scrambling in the worker, and writing its own attributes.

/** @import { Solution, SolveOptions } from "../types.js" */
/** @import { Request } from "./driver.js" */

import * as t from "#texts/element";
import { toError } from "../lib/errors.js";
import { scanWithCamera } from "../lib/scanner.js";
import { scramble, solve } from "../lib/solving.js";
import { speaking } from "../lib/words.js";
import { Driver } from "./driver.js";
import { Reflection } from "./reflection.js";

export class Controller {
  #host;
  /** Stops the widget's own work, and marks a result that the host asked for as stale. */
  #work = new AbortController();
  /** @type {Promise<void> | undefined} */
  #scrambling;
  /** How many of the widget's own jobs have not ended. */
  #jobs = 0;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.driver = new Driver(host, (request) => this.#serve(request));
    this.reflection = new Reflection(host);
  }

  abort() {
    this.#work.abort();
  }

  /**
   * @param {SolveOptions} [options]
   * @param {boolean} [isOwn] The Solve button asked, so nobody wants a stale result, and it plays.
   * @returns {Promise<Solution>}
   */
  async solve(options, isOwn = false) {
    const { driver } = this;
    driver.send("pause");
    driver.edit("check");
    const { signal: stale } = this.#newWork();
    const signal = isOwn ? stale : options?.signal;
    const state = driver.sync();
    const [facelets, refusal] = [state.facelets, speaking(driver.language, () => state.refusal)];
    // The user may have brought a big cube, which has only one method.
    const asked = isOwn && state.size > 3 ? "" : this.#host.getAttribute("method");
    const method = /** @type {SolveOptions["method"]} */ (asked || undefined);
    // The cube is in the standard order already, so only a goal can be in another.
    const order = options?.goal ? options.order : "URFDLB";
    try {
      if (refusal) throw toError(refusal);
      const solution = await solve(facelets, {
        method,
        lang: driver.lang,
        ...options,
        order,
        signal,
      });
      if (stale.aborted || driver.sync().facelets !== facelets) return solution;
      this.#load(solution);
      if (isOwn) driver.send("play");
      return solution;
    } catch (error) {
      if (!signal?.aborted) driver.report("solve", /** @type {Error} */ (error));
      throw error;
    }
  }

  #newWork() {
    this.#work.abort();
    this.#work = new AbortController();
    this.driver.report("solve");
    return this.#work;
  }

  /** @param {Solution} solution */
  #load({ moves, stages }) {
    this.driver.send("rebase");
    const counts = stages.map(({ name, moves }) => `${name}:${moves.match(/\S+/g)?.length ?? 0}`);
    this.reflection.write({ alg: moves, stages: counts.join(" ") });
    this.driver.sync();
  }

  /**
   * Takes a request from the Rust state or from a button, and says whether it is one of ours.
   * @param {Request} request
   */
  #serve(request) {
    const { type } = request;
    const { driver, reflection } = this;
    if (type === "rebase") {
      const { stickers, setup } = request;
      const isRewritten = stickers !== (this.#host.getAttribute("stickers") ?? "");
      if (isRewritten) reflection.write({ order: "URFDLB" });
      reflection.write({ stickers, setup, alg: "", stages: "", anchor: "" });
      driver.sync();
    } else if (type === "restore") {
      reflection.write({ ...request.source, stages: request.stages });
      driver.sync();
    } else if (type === "stopDemo") {
      this.#host.removeAttribute("demo");
    } else if (type === "solveDemo") {
      this.#whileBusy(async (signal) => {
        const { moves } = await solve(driver.sync().facelets, { method: "short", signal });
        driver.send({ demoSolution: moves });
      }, "");
    } else if (type === "scramble") {
      this.#scrambling = this.#whileBusy(async (signal) => {
        const { moves } = await scramble({ size: driver.sync().size, signal });
        driver.edit({ scrambled: moves });
      }).then(() => driver.screen.revealMessage());
    } else if (type === "scan") {
      this.#scan(request.stickers);
    } else if (type === "solve") {
      this.#solveEntered();
    } else if (type === "cancel") {
      this.abort();
    } else {
      return false;
    }
    return true;
  }

  /** @param {string} stickers */
  #scan(stickers) {
    const { driver } = this;
    this.#whileBusy(async (signal) => {
      const { say, lang, language } = driver;
      const outcome = await scanWithCamera(
        { stickers, purpose: "new", signal, say, lang },
        language,
      );
      if (outcome === "closed") return;
      if (outcome !== "byHand") driver.edit({ scanned: outcome.stickers });
      else if (!driver.solver?.editor.guide) driver.edit({ edit: "guide" });
    }, t.loading()).then(() => driver.screen.revealMessage());
  }

  async #solveEntered() {
    await this.#scrambling;
    if (!this.#host.isConnected) return;
    this.driver.send({ seek: 0 });
    /** @type {SolveOptions["onProgress"]} */
    const onProgress = ({ fraction }) =>
      this.driver.showWait(t.solving(), { canStop: true, fraction });
    // The widget shows the failure itself.
    await this.#whileBusy(() => this.solve({ onProgress }, true).catch(() => {}));
    this.driver.screen.revealMessage();
  }

  /**
   * @param {(signal: AbortSignal) => Promise<unknown>} job
   * @param {string} [words] What to say if it takes long. Nobody waits for a demo, so that says nothing.
   */
  async #whileBusy(job, words = t.loadingSolver()) {
    const { signal } = this.#newWork();
    this.#jobs += 1;
    this.driver.showWait(words);
    await job(signal).catch((error) => signal.aborted || this.driver.report("solve", error));
    if (--this.#jobs === 0) this.driver.showWait();
  }
}
