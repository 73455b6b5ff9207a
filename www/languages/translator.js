// Makes a language out of its catalogues.

/** @import { Language, Message } from "../lib/words.js" */
/** @import { LanguageTexts } from "../types.js" */

import { fill, phrases } from "../lib/words.js";

/**
 * What a translation needs to know of the English, which the build gathers. Keys are such as `rust/puzzle.twist`.
 * @typedef {object} Sources
 * @property {Record<string, string[]>} names Of a message's arguments, in the order in which Rust gives them.
 * @property {Record<string, string>} english Of the module's scripts, whose words are also the keys of `labels`.
 */

/**
 * What no message can know: Spanish writes “e” for “y” before the sound of an i.
 * @type {Record<string, (words: string) => string>}
 */
const RESPELLINGS = { es: (words) => words.replace(/ y (?=h?[ií][^aeiou\s])/g, " e ") };

/**
 * As `Id::of` in src/puzzle/text/mod.rs.
 * @param {string} key
 */
const idOf = (key) =>
  [...key].reduce((hash, it) => Math.imul(hash ^ it.charCodeAt(0), 0x1000193), 0x811c9dc5) >>> 0;

/**
 * @param {LanguageTexts} texts
 * @returns {[key: string, pattern: string][]}
 */
export const flattened = (texts) =>
  Object.entries(texts).flatMap(([catalogue, messages]) =>
    Object.entries(messages).map(
      ([id, pattern]) => /** @type {[string, string]} */ ([`${catalogue}.${id}`, pattern]),
    ),
  );

/**
 * Finds the values in a script's sentence.
 * @param {string} english
 */
function reader(english) {
  const escaped = english.replace(/[$()*+.?[\\\]^|]/g, "\\$&");
  return new RegExp(`^${escaped.replace(/\{(\w+)}/g, "(?<$1>.*?)")}$`, "s");
}

/**
 * @param {string} locale
 * @param {Map<string, string>} patterns By key.
 * @param {Sources} sources
 * @returns {Language}
 */
export function translator(locale, patterns, { names, english }) {
  const keys = new Map([...patterns.keys()].map((key) => [idOf(key), key]));
  const sentences = [...patterns].flatMap(([key, pattern]) =>
    english[key] ? { pattern, reader: reader(english[key]) } : [],
  );
  const respell = RESPELLINGS[locale.split("-")[0]] ?? String;

  /** @type {Language["say"]} */
  function say(words) {
    for (const { pattern, reader } of sentences) {
      const found = reader.exec(words);
      if (found) return fill(pattern, { ...found.groups }, locale, (it) => [say(`${it}`)]).join("");
    }
    return words;
  }

  /** @type {Language["under"]} */
  function under(labels) {
    /** @param {Message} message */
    function labelled(message) {
      const whole = labels?.(phrases(message).join(""));
      if (whole !== undefined) return [whole];
      const own = labels ? fill(message.english, message.values, "en", () => []) : [];
      if (own.every((phrase) => labels?.(phrase) === undefined)) return undefined;
      return fill(message.english, message.values, "en", write).map((it) => labels?.(it) ?? it);
    }

    /** @param {Message} message */
    function translated({ id, english, values }) {
      const key = keys.get(id) ?? "";
      const pattern = patterns.get(key);
      if (pattern === undefined) return fill(english, values, "en", write);
      const named = Object.fromEntries(values.map((value, at) => [names[key]?.[at], value]));
      return [respell(fill(pattern, named, locale, write).join(""))];
    }

    /** @type {Parameters<typeof fill>[3]} */
    const write = (value) => phrases(value ?? "", language);
    /** @type {Language} */
    const language = {
      say,
      under,
      write: (message) => (labels && labelled(message)) ?? translated(message),
    };
    return language;
  }

  return under();
}
