// Checks a site's own texts, so that no mistake in them shows later in a widget.

/** @import { Sources } from "./translator.js" */

import * as t from "#texts/languages";
import { failure } from "../lib/errors.js";
import { cut } from "../lib/words.js";
import { flattened } from "./translator.js";

/**
 * Such as `pt-BR`, for `pt_br`.
 * @param {string} lang
 */
export function localeOf(lang) {
  try {
    return new Intl.Locale(lang.replaceAll("_", "-")).baseName;
  } catch {
    return undefined;
  }
}

/**
 * Whether `fill` can write it, with these arguments.
 * @param {string} pattern
 * @param {string[]} names
 * @returns {boolean}
 */
export function isWritable(pattern, names) {
  const isArgument = (/** @type {string} */ braced) => {
    const [head, ...rest] = cut(braced);
    const [name, kind = "", ...first] = head.trim().split(/\s*,\s*/);
    if (!names.includes(name)) return false;
    if (rest.length === 0) return ["", "number"].includes(kind) && first.length === 0;
    const keys = [first.join(), ...rest.filter((_, at) => at % 2)].map((key) => key.trim());
    return (
      ["plural", "select"].includes(kind) &&
      keys.includes("other") &&
      keys.slice(0, -1).every((key) => /^=?\w+$/.test(key)) &&
      rest.every(
        (it, at) => at % 2 || (isWritable(it, names) && !(kind === "plural" && /#/.test(it))),
      )
    );
  };
  const parts = cut(pattern);
  return (
    parts.length % 2 === 1 && parts.every((it, at) => (at % 2 ? isArgument(it) : !/[{}]/.test(it)))
  );
}

/** @param {unknown} value */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @param {unknown} lang
 * @param {any} texts
 * @param {Sources} sources
 * @returns {string} The language's tag.
 */
export function checkTexts(lang, texts, { names }) {
  const tag = typeof lang === "string" && localeOf(lang);
  if (!tag) throw failure("bad-option", t.badTag());
  if (!isRecord(texts) || !Object.values(texts).every(isRecord)) {
    throw failure("bad-option", t.badTexts('{ "www/player": { "play": "Abspielen" } }'));
  }
  for (const [key, pattern] of flattened(texts)) {
    // Another release may have it.
    if (!Object.hasOwn(names, key)) continue;
    if (typeof pattern !== "string" || !isWritable(pattern, names[key])) {
      throw failure("bad-option", t.badPattern(key, `[${names[key].join(", ")}]`));
    }
  }
  return tag;
}
