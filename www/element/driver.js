// Runs one widget's Rust state: feeds it attributes, messages and time, and carries out what it asks.

/** @import { SolverMessage, WidgetEffect, WidgetMessage } from "#boundary" */

import * as t from "#texts/element";
import { WidgetState } from "#wasm/widget";
import { toError } from "../lib/errors.js";
import { languageOf, listeners, loadLanguage } from "../lib/languages.js";
import { deferred } from "../lib/widget.js";
import { speaking } from "../lib/words.js";
import { readAttributes, readLabels } from "./attributes.js";
import { crowd, unwatch, wake, watch } from "./clock.js";
import { expectToDraw, hasWebGl } from "./graphics.js";
import { watchedLang } from "./language.js";
import { paint } from "./painter.js";
import { nameStop, reserveSpace, Screen } from "./screen.js";

/** @typedef {WidgetEffect | { type: "scramble" } | { type: "solve" } | { type: "cancel" }} Request */

/** Past so many widgets in a page, another builds its DOM only when it is seen, printed or at fault. */
const BUILT_AT_ONCE = 16;
/** A shorter wait than this is not worth a message. */
const PATIENCE_MS = 700;
/** Handlers can set off their own events for ever. After so many at once, the page gets a turn. */
const MOST_ECHOES = 100;

/** @type {MediaQueryList | undefined} */
let reducedMotion;

export class Driver {
  seen = false;
  looked = () => {};
  /** @type {WidgetState | undefined} */
  #state;
  /** @type {Screen | undefined} */
  #screen;
  #paintedSize = "";
  #request;
  lang = "";
  /** @type {import("../lib/words.js").Language | undefined} */
  language;
  /** The same, without the labels. @type {Driver["language"]} */
  #inherited;
  /** @type {ReturnType<typeof readLabels>} */
  #labels;
  say = (/** @type {string} */ phrase) =>
    this.#labels?.(phrase) ?? this.language?.say(phrase) ?? phrase;
  /** What went wrong outside Rust, by cause. @type {Map<string, string>} */
  #faults = new Map();
  #isConfigured = false;
  #shownRevision = -1;
  #needsPaint = true;
  /** @type {import("./template.js").Wait | undefined} */
  #wait;
  #isDispatching = false;
  #hasEventsLeft = false;
  #wasRemoved = false;
  /** When the state last advanced, if it is waiting for anything. @type {number | undefined} */
  #lastTick;
  /** Where playback stood when the state was freed. */
  #parkedIndex = 0;

  /**
   * @param {HTMLElement} host
   * @param {(request: Request) => boolean} request Takes what needs the element or a solver, and says if it did.
   */
  constructor(host, request) {
    this.host = host;
    this.#request = request;
    reserveSpace(host);
  }

  get screen() {
    return this.#screen ?? this.#build();
  }

  #build() {
    this.#screen = new Screen(this.host, {
      send: (message) => this.#state && this.send(message),
      edit: (message) => this.#state && this.edit(message),
      ask: (type) => this.#state && this.#request({ type }),
      press: (key, inNet) => Boolean(this.#state) && this.press(key, inNet),
      say: this.say,
    });
    this.#screen.canvas.addEventListener("contextrestored", () => this.repaint());
    if (this.host.isConnected) watch(this, this.#screen.canvas);
    if (this.#state || this.#faults.size || this.#wait?.isLong) this.show();
    return this.#screen;
  }

  /** Brings the state up to date with the attributes, and gives it. The widget module must have loaded. */
  sync() {
    const isStale = !this.#state || !this.#isConfigured;
    const state = this.#configured();
    if (isStale) this.#settle();
    return state;
  }

  /** As `sync`, but nobody is told yet. */
  #configured() {
    const isNew = !this.#state;
    this.#state ??= new WidgetState(Math.random() * 2 ** 32);
    const state = this.#state;
    if (isNew || !this.#isConfigured) {
      this.#isConfigured = this.#needsPaint = true;
      const { source, settings } = readAttributes(this.host);
      // Reading a property of a removed widget must not set it playing again.
      if (this.#wasRemoved) settings.flags = [];
      state.configure(source, settings);
      if (isNew && this.#parkedIndex) state.update({ seek: this.#parkedIndex });
      this.#readLabels();
    }
    return state;
  }

  /** @param {boolean} isOtherCube */
  invalidate(isOtherCube) {
    this.#isConfigured = false;
    if (!isOtherCube) return;
    this.#parkedIndex = 0;
    this.#faults.delete("solve");
  }

  /** @param {WidgetMessage} message */
  send(message) {
    this.#configured().update(message);
    this.#settle();
  }

  /** @param {SolverMessage} message Without an editor, nothing happens. */
  edit(message) {
    if (deferred) this.#configured().deferredEdit(message);
    this.#settle();
  }

  /** What the solver's panel shows, if there is one. */
  get solver() {
    return deferred && speaking(this.language, () => this.#state?.deferredSolver());
  }

  /**
   * @param {string} key
   * @param {boolean} inNet
   */
  press(key, inNet) {
    const isHandled = inNet ? this.sync().deferredPress(key) : this.sync().press(key);
    if (isHandled) this.#settle();
    return isHandled;
  }

  connect() {
    if (this.#wasRemoved) this.#isConfigured = this.#wasRemoved = false;
    watch(this, (crowd() < BUILT_AT_ONCE ? this.screen : this.#screen)?.canvas);
    listeners.add(this.followLang);
    this.followLang();
  }

  /** Resolves once the widget is in the language that it inherits, if that can be had. */
  followLang = async () => {
    const show = () => {
      const language = languageOf(this.lang);
      if (language === this.#inherited) return;
      this.#inherited = language;
      this.language = language?.under(this.#labels);
      if (!this.#screen) nameStop(this.host, this.say(t.cube()));
      this.show();
      this.repaint();
    };
    this.lang = watchedLang(this.host);
    show();
    await loadLanguage(this.lang).then(show);
  };

  /** Gives back the wasm memory and the pixels. The attributes are enough to start again. */
  free() {
    this.#wasRemoved = true;
    listeners.delete(this.followLang);
    unwatch(this, this.#screen?.canvas);
    this.#parkedIndex = this.#state?.index ?? this.#parkedIndex;
    this.#state?.free();
    this.#state = this.#lastTick = undefined;
    this.#shownRevision = -1;
    if (this.#screen) this.#screen.canvas.width = 0;
  }

  /** @param {number} now */
  tick(now) {
    if (!this.#state) {
      if (!/net|top/i.test(this.host.getAttribute("view") ?? "")) expectToDraw();
      return this.#showLongWait();
    }
    const glides = this.#isWatched() && !this.#isMotionReduced();
    const state = this.sync();
    this.#needsPaint ||= state.moving;
    state.advance(now - (this.#lastTick ?? now), glides);
    this.#lastTick = now;
    const revision = this.#shownRevision;
    this.#dispatch();
    if (this.#isWatched() && revision !== this.#shownRevision) this.screen.revealCurrentMove();
    if (this.#isWatched()) this.#paint();
    this.#sleep();
  }

  /** An observer also reports the size that it first finds, which may have been painted already. */
  resized() {
    if (this.#size() !== this.#paintedSize) this.repaint();
  }

  #size() {
    return `${this.screen.canvas.clientWidth} ${this.screen.canvas.clientHeight}`;
  }

  /** @param {boolean} [force] Draws even if the widget is not seen. */
  repaint(force) {
    if (!this.#state) return;
    this.#needsPaint = true;
    if (!hasWebGl() || this.#screen?.canvas.hidden) this.show();
    if (force || this.#isWatched()) this.#paint();
  }

  /**
   * Shows a failure in the widget and fires `error`, or with no error takes the message away.
   * @param {string} cause
   * @param {Error} [error]
   */
  report(cause, error) {
    if (this.#faults.get(cause) === error?.message && !(error && cause === "solve")) return;
    if (error) this.#faults.set(cause, error.message);
    else this.#faults.delete(cause);
    this.show();
    if (error) this.fire("error", error);
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  fire(type, detail) {
    if (type === "error" && !this.#screen) this.#build();
    // On a page's window, a bubbling `error` would pass for a crashed script.
    const bubbles = ["move", "stage", "ended", "change"].includes(type);
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles }));
  }

  /**
   * Says what the widget is waiting for, once that has taken a while. With no words the wait is over.
   * @param {string} [words]
   * @param {{ canStop?: boolean, fraction?: number }} [progress]
   */
  showWait(words, progress) {
    const before = this.#wait;
    if (words === before?.words && !progress) return;
    const wait = words
      ? Object.assign(before ?? { isLong: false }, { words }, progress)
      : undefined;
    this.#wait = wait;
    if (this.#state || before?.isLong) this.show();
    if (before || !wait) return;
    setTimeout(() => {
      wait.isLong = true;
      this.#showLongWait();
    }, PATIENCE_MS);
  }

  #showLongWait() {
    if (!this.#wait?.isLong) return;
    this.#readLabels();
    if (this.seen && !this.#screen) this.#build();
    this.show();
  }

  show() {
    // This is also how the editor follows the widget, seen or not.
    const { solver } = this;
    if (!this.#screen) return;
    const view = speaking(this.language, () => this.#state?.view(hasWebGl()));
    this.#shownRevision = this.#state?.revision ?? -1;
    // The editor explains an impossible cube better than the error does.
    const own = solver?.editor.problems.length ? [] : this.#faults.values();
    const faults = [...new Set([...(view?.faults ?? []), ...own])];
    this.screen.show({ ...view, solver, faults, wait: this.#wait });
  }

  #readLabels() {
    let fault;
    try {
      this.#labels = readLabels(this.host.getAttribute("labels"));
    } catch (error) {
      [this.#labels, fault] = [undefined, /** @type {Error} */ (error)];
    }
    this.language = this.#inherited?.under(this.#labels);
    this.report("labels", fault);
  }

  #isWatched() {
    return this.seen && !document.hidden;
  }

  #isMotionReduced() {
    reducedMotion ??= matchMedia("(prefers-reduced-motion: reduce)");
    return reducedMotion.matches;
  }

  #settle() {
    this.#needsPaint = true;
    this.#dispatch();
    if (this.#isWatched()) this.screen.revealCurrentMove();
    this.#sleep();
  }

  /** Events go out one at a time, and never inside a handler, so none is overtaken by a newer one. */
  #dispatch() {
    const inHandler = this.#isDispatching;
    this.#isDispatching = true;
    let echoes = 0;
    try {
      while (this.#state && echoes < MOST_ECHOES) {
        const state = this.#configured();
        const effect = speaking(this.language, () => state.nextEffect(inHandler));
        if (state.revision !== this.#shownRevision) this.show();
        if (!effect) break;
        const { type, ...detail } = effect;
        if (type !== "move" && type !== "stage") echoes++;
        if (!this.#request(effect))
          this.fire(type, effect.type === "error" ? toError(effect.error) : detail);
      }
    } finally {
      this.#isDispatching = inHandler;
      this.#hasEventsLeft = echoes === MOST_ECHOES;
    }
  }

  #paint() {
    if (!this.#needsPaint || !this.#state) return;
    this.#needsPaint = false;
    this.#paintedSize = this.#size();
    const [state, { canvas }] = [this.#state, this.screen];
    if (speaking(this.language, () => paint(state, canvas, !this.#isMotionReduced())))
      this.fire("frame", undefined);
  }

  #sleep() {
    if (!this.#state) return;
    const { moving, due } = this.#state;
    this.#lastTick =
      moving || due !== undefined ? (this.#lastTick ?? performance.now()) : undefined;
    const animates = () => moving && !(this.#isMotionReduced() && due !== undefined);
    const wantsFrame = this.#isWatched() && (this.#needsPaint || animates());
    wake(this, this.#hasEventsLeft ? 0 : wantsFrame ? "frame" : due);
  }
}
