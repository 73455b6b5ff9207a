// What a key or a finger is meant for.

/** A browser takes a few pixels to decide that a touch is a scroll. */
const SLOP = 6;

/**
 * A letter's case comes from Shift alone, so that Caps Lock reverses no turn.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, shiftKey }) {
  if (!/^[a-z]$/i.test(key)) return key;
  return shiftKey ? key.toUpperCase() : key.toLowerCase();
}

/**
 * A scroll's first moves are reported before it is cancelled, and must not paint or turn anything.
 * @param {PointerEvent} down
 * @returns {(move: PointerEvent) => boolean} Whether the gesture is ours, and not the page's.
 */
export function claimGesture(down) {
  const mayScroll = (/** @type {EventTarget} */ target) =>
    !(target instanceof Element) || getComputedStyle(target).touchAction !== "none";
  /** @type {boolean | undefined} */
  let isOurs =
    down.pointerType === "touch" && down.composedPath().every(mayScroll) ? undefined : true;
  return ({ clientX, clientY }) => {
    const [across, along] = [clientX - down.clientX, clientY - down.clientY].map(Math.abs);
    if (Math.hypot(across, along) >= SLOP) isOurs ??= across > along;
    return Boolean(isOurs);
  };
}

/** No one makes a move, or paints a face, as quickly as this. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 40;

/**
 * After a tap on a button marked `data-once`, drops the second tap of a double one, whatever is under
 * the finger by then.
 * @param {HTMLElement} root
 */
export function ignoreDoubleTaps(root) {
  /** @type {MouseEvent | undefined} */
  let first;
  let isTouch = false;
  root.addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });
  const judge = (/** @type {MouseEvent} */ tap) => {
    // Safari counts no taps, and a key's click has the count 0.
    const isSecond =
      first &&
      tap.detail > (isTouch ? 0 : 1) &&
      tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.screenX - first.screenX, tap.screenY - first.screenY) < DOUBLE_TAP_PX;
    if (isSecond) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      first = /** @type {Element} */ (tap.target).closest("[data-once]") ? tap : undefined;
    }
  };
  root.addEventListener("click", judge, { capture: true });
}
