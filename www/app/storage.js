// The saved page and shared links. Both are URL-encoded fields, which Rust reads and writes.

/** @typedef {[string, string][]} Fields */

const KEY = "quarterturn";

/** @type {string | undefined} */
let lastSaved;
let hasWarned = false;

/** @param {Fields} fields */
export function encode(fields) {
  return new URLSearchParams(fields).toString();
}

/** @param {string} text */
function decode(text) {
  return [...new URLSearchParams(text)];
}

/**
 * Blocked storage has nothing saved. Saving will say that it is blocked.
 * @returns {(Fields | undefined)[]} What any tab saved last, and what this tab did if that differs.
 */
export function loadSaved() {
  try {
    const texts = new Set([localStorage.getItem(KEY), sessionStorage.getItem(KEY)]);
    return [...texts].map((text) => (text === null ? undefined : decode(text)));
  } catch {
    return [];
  }
}

/**
 * @param {Fields} fields
 * @returns {string | undefined} A message, the first time that saving fails.
 */
export function save(fields) {
  const text = encode(fields);
  if (text === lastSaved) return undefined;
  lastSaved = text;
  try {
    localStorage.setItem(KEY, text);
    sessionStorage.setItem(KEY, text);
    return undefined;
  } catch (error) {
    if (hasWarned) return undefined;
    hasWarned = true;
    const why = /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked";
    return `The browser’s storage is ${why}, so a reload will lose your cube. Share link keeps a copy.`;
  }
}

/** Takes a link out of the address, so that a reload shows the user's later work and not the link. */
export function takeLink() {
  const text = location.hash.slice(1);
  if (!text) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  return decode(text);
}
