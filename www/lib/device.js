/** A phone or tablet. An iPad with a trackpad has a fine pointer, but does not tell its memory. */
export function isTouchDevice() {
  return (
    Boolean(globalThis.matchMedia?.("(pointer: coarse)").matches) ||
    (globalThis.navigator?.maxTouchPoints > 1 && !("deviceMemory" in navigator))
  );
}

/** In Node, and on an isolated page, except in WebKit for Linux. */
export const canShareMemory = () => "SharedArrayBuffer" in globalThis;
