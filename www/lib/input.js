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
