// The device's screen: filling it, and keeping it awake.

const FILLING = "filling";

/**
 * Where an element cannot go fullscreen, as on an iPhone, it fills the window instead.
 * @param {HTMLElement} stage
 * @param {HTMLElement} button
 */
export function offerFullscreen(stage, button) {
  const fill = (/** @type {boolean} */ on) => {
    stage.classList.toggle(FILLING, on);
    button.setAttribute("aria-pressed", String(on));
  };
  button.addEventListener("click", () => {
    fill(!stage.classList.contains(FILLING));
    if (document.fullscreenElement) document.exitFullscreen();
    else if (stage.classList.contains(FILLING)) stage.requestFullscreen?.().catch(() => {});
  });
  document.addEventListener("fullscreenchange", () => fill(document.fullscreenElement === stage));
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.fullscreenElement) fill(false);
  });
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let isWanted = false;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  if (wanted && !document.hidden) {
    // A battery saver may refuse, and then the screen just dims as usual.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// The browser drops the lock whenever the tab is hidden.
document.addEventListener("visibilitychange", () => keepAwake(isWanted));
