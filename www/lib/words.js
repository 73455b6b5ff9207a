// Rust hands its texts over as messages with their values. Here they become words.

/**
 * See `Text` in src/puzzle/text/mod.rs.
 * @typedef {{ id: number, english: string, values: Text[] }} Message
 * @typedef {string | Message | { capitalized: Text }} Text
 */

/**
 * Any but English, which needs none. They are made in www/languages/translator.js.
 * @typedef {object} Language
 * @property {(message: Message) => string[]} write
 * @property {(english: string) => string} say Translates a script's text. It leaves any other alone.
 * @property {(labels?: (english: string) => string | undefined) => Language} under The same, where `labels` has no word.
 */

/**
 * Cuts at the outermost braces: words, what is in braces, words, and so on.
 * @param {string} pattern
 */
export function cut(pattern) {
  const parts = [""];
  let depth = 0;
  for (const token of pattern.split(/([{}])/)) {
    if (token === "{" ? depth++ === 0 : token === "}" && --depth === 0) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts;
}

/**
 * Fills in an ICU message, which may have `number`, `plural` and `select`.
 * @param {string} pattern
 * @param {Record<any, any>} values
 * @param {string} locale
 * @param {(value: Text) => string[]} write
 * @returns {string[]}
 */
export function fill(pattern, values, locale, write) {
  return cut(pattern).flatMap((part, at) => {
    if (at % 2 === 0) return part || [];
    const [head, ...branches] = cut(part);
    const [name, kind, first] = head.trim().split(/\s*,\s*/);
    const value = values[name];
    if (!kind || typeof value !== "string") return write(value);
    if (kind === "number") return Number(value).toLocaleString(locale);
    // Each branch follows its key.
    const keys = [first, ...branches].map((key, at) => at % 2 || key.trim().replace("=", ""));
    const form = kind === "plural" && new Intl.PluralRules(locale).select(Number(value));
    const key = [value, form, "other"].find((key) => key && keys.includes(key));
    return fill(branches[keys.indexOf(key || "")], values, locale, write);
  });
}

/**
 * A text's words, cut wherever a value begins or ends.
 * @param {Text} text
 * @param {Pick<Language, "write">} [language]
 * @returns {string[]}
 */
export function phrases(text, language) {
  if (typeof text === "string") return [text];
  if ("id" in text) return language?.write(text) ?? fill(text.english, text.values, "en", phrases);
  return phrases(text.capitalized, language).map((phrase, at) =>
    at ? phrase : phrase.charAt(0).toUpperCase() + phrase.slice(1),
  );
}

/** @type {Language | undefined} */
let spoken;

/**
 * Sets the language of all that the wasm modules of this thread say.
 * @param {Language} [language]
 */
export function speak(language) {
  spoken = language;
}

/**
 * The same, for one call.
 * @template T
 * @param {Language | undefined} language
 * @param {() => T} call
 */
export function speaking(language, call) {
  const before = spoken;
  spoken = language;
  try {
    return call();
  } finally {
    spoken = before;
  }
}

/**
 * Puts words in the place of each text in a value from Rust.
 * @template T
 * @param {T} plain
 * @returns {T}
 */
export function worded(plain) {
  /** @type {any} */
  const value = plain;
  if (!value || typeof value !== "object" || ArrayBuffer.isView(value) || value.handedOver)
    return plain;
  if ("phrases" in value) return /** @type {T} */ (phrases(value.phrases, spoken));
  if ("english" in value || "capitalized" in value)
    return /** @type {T} */ (phrases(value, spoken).join(""));
  for (const key in value) value[key] = worded(value[key]);
  return plain;
}
