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

/** Safari refuses unless the user has just acted, so each later call asks again. */
function requestLock() {
  const forget = () => {
    if (lock === asking) lock = undefined;
  };
  const asking = navigator.wakeLock?.request("screen").then(
    (held) => {
      held.onrelease = forget;
      return held;
    },
    () => void forget(),
  );
  lock = asking;
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  if (wanted && !document.hidden) {
    if (!lock) requestLock();
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// The browser drops the lock whenever the tab is hidden.
for (const type of ["visibilitychange", "click"])
  document.addEventListener(type, () => keepAwake(isWanted));
