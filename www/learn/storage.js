// The saved progress, which Rust reads and writes.

const KEY = "quarterturn-learn";

/** Blocked storage has nothing saved. Saving will say that it is blocked. */
export function loadSaved() {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} text
 * @returns {boolean} Whether the browser took it.
 */
export function save(text) {
  try {
    localStorage.setItem(KEY, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {(saved: string) => void} tell */
export function watchOtherTabs(tell) {
  window.addEventListener(
    "storage",
    ({ key, newValue }) => key === KEY && newValue && tell(newValue),
  );
}
