// What a page keeps in `localStorage`, which the browser may block.

/**
 * Blocked storage has nothing saved. Saving will say that it is blocked.
 * @param {string} key
 */
export function loadSaved(key) {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {string | undefined} text With none, what was saved is removed.
 * @returns {boolean} Whether the browser took it.
 */
export function save(key, text) {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} key
 * @param {(saved: string) => void} tell
 */
export function watchOtherTabs(key, tell) {
  window.addEventListener(
    "storage",
    (event) => event.key === key && event.newValue && tell(event.newValue),
  );
}
