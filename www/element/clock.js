// Wakes widgets when they have something to do: each frame while seen, and by a timer while not.

import { graphics, retryWebGl } from "./graphics.js";

/**
 * @typedef {object} Sleeper
 * @property {Element} host
 * @property {boolean} seen
 * @property {(now: number) => void} tick
 * @property {(force?: boolean) => void} repaint
 * @property {() => void} resized
 * @property {() => void} looked Called once it is known whether the widget is seen.
 */

/** @type {Map<Element, Sleeper>} */
const watched = new Map();
/** @type {Set<Sleeper>} */
const wantFrame = new Set();
/** @type {Map<Sleeper, ReturnType<typeof setTimeout>>} */
const timers = new Map();
/** @type {{ sight: IntersectionObserver, size: ResizeObserver } | undefined} */
let observers;

function onFrame() {
  const now = performance.now();
  const due = [...wantFrame];
  wantFrame.clear();
  for (const sleeper of due) sleeper.tick(now);
}

function repaintAll(force = false) {
  for (const sleeper of watched.values()) sleeper.repaint(force);
}

function watchDensity() {
  const changed = () => {
    repaintAll();
    watchDensity();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
    once: true,
  });
}

function startObserving() {
  graphics.addEventListener("change", () => queueMicrotask(repaintAll));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) retryWebGl();
    // Frames stop in a hidden tab, so what was waiting for one moves to a timer.
    onFrame();
  });
  addEventListener("beforeprint", () => repaintAll(true));
  watchDensity();
  const size = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      watched.get(/** @type {ShadowRoot} */ (target.getRootNode()).host)?.resized();
    }
  });
  /** @type {IntersectionObserverCallback} */
  const onSight = (entries) => {
    for (const { target, isIntersecting } of entries) {
      const sleeper = watched.get(target);
      if (!sleeper) continue;
      sleeper.seen = isIntersecting;
      if (isIntersecting) sleeper.tick(performance.now());
      sleeper.looked();
    }
  };
  return { size, sight: new IntersectionObserver(onSight, { rootMargin: "100px" }) };
}

/** How many widgets are in the page. */
export function crowd() {
  return watched.size;
}

/**
 * @param {Sleeper} sleeper
 * @param {HTMLCanvasElement} [canvas]
 */
export function watch(sleeper, canvas) {
  // A test's imitation of a page has no layout. There a widget is never seen, and plays by timers.
  const needs = ["IntersectionObserver", "ResizeObserver", "matchMedia"];
  if (!needs.every((name) => Reflect.get(globalThis, name))) return;
  observers ??= startObserving();
  watched.set(sleeper.host, sleeper);
  observers.sight.observe(sleeper.host);
  if (canvas) observers.size.observe(canvas);
}

/**
 * @param {Sleeper} sleeper
 * @param {HTMLCanvasElement} [canvas]
 */
export function unwatch(sleeper, canvas) {
  wake(sleeper, undefined);
  watched.delete(sleeper.host);
  observers?.sight.unobserve(sleeper.host);
  if (canvas) observers?.size.unobserve(canvas);
  sleeper.seen = false;
}

/**
 * Replaces the widget's next call.
 * @param {Sleeper} sleeper
 * @param {"frame" | number | undefined} when The next frame, so many milliseconds from now, or never.
 */
export function wake(sleeper, when) {
  clearTimeout(timers.get(sleeper));
  timers.delete(sleeper);
  if (when === "frame") {
    if (!isFramePending) requestAnimationFrame(nextFrame);
    isFramePending = true;
    wantFrame.add(sleeper);
    return;
  }
  wantFrame.delete(sleeper);
  if (when !== undefined)
    timers.set(
      sleeper,
      setTimeout(() => sleeper.tick(performance.now()), Math.min(when, 1000) + 1),
    );
}

let isFramePending = false;

function nextFrame() {
  isFramePending = false;
  onFrame();
}
