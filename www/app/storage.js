// The saved page, which Rust reads and writes.

import * as t from "#texts/solver-page";

const KEY = "quarterturn";

/** @type {string | null} */
let lastSaved = null;
/** @type {string | null} */
let trouble = null;
let isListening = false;

/**
 * Blocked storage has nothing saved. Saving will say that it is blocked.
 * @returns {{ latest?: string, own?: string }} What any tab saved last, and what this tab did.
 */
export function loadSaved() {
  try {
    const [latest, own] = [localStorage.getItem(KEY), sessionStorage.getItem(KEY)];
    return { latest: latest ?? undefined, own: own ?? undefined };
  } catch {
    return {};
  }
}

/**
 * What this tab saves on hearing from another must not write over that tab's later work.
 * @param {() => void} hear
 */
export function listening(hear) {
  isListening = true;
  hear();
  isListening = false;
}

/** @param {(saved: string) => void} tell Is given each page that another tab saves. */
export function watchOtherTabs(tell) {
  window.addEventListener("storage", ({ key, newValue }) => {
    if (key === KEY && newValue) listening(() => tell(newValue));
  });
}

/**
 * @param {string} text
 * @param {(trouble: string | null) => void} onChange Is told when saving fails, or works again.
 */
export function save(text, onChange) {
  if (text === lastSaved) return;
  lastSaved = text;
  const before = trouble;
  try {
    if (!isListening) localStorage.setItem(KEY, text);
    sessionStorage.setItem(KEY, text);
    trouble = null;
  } catch (error) {
    const isFull = /** @type {Error} */ (error).name === "QuotaExceededError";
    trouble = isFull ? t.storageFull() : t.storageBlocked();
  }
  if (trouble !== before) onChange(trouble);
}
