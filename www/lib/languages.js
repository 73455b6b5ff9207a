// The way into the languages other than English, each of which is downloaded at its first use.

/** @import { LanguageTexts } from "../types.js" */

import * as t from "#texts/module";
import { failure, loadFailed } from "./errors.js";
import { lazy } from "./load.js";
import { abortable, checkOptions } from "./options.js";

/** @type {typeof import("../languages/entry.js") | undefined} */
let library;

const loadLibrary = lazy(async () => {
  const url = new URL("./quarterturn-languages.js", import.meta.url);
  library = await import(url.href).catch((cause) => Promise.reject(loadFailed(url, cause)));
  return /** @type {NonNullable<typeof library>} */ (library);
});

/**
 * A site may not have copied the file, and is then asked for it only once.
 * @param {() => URL} url
 */
const file = (url) =>
  lazy(() =>
    Promise.all([loadLibrary(), import(url().href)]).then(
      ([{ ship }, { tag, texts }]) => ship(tag, texts),
      () => {},
    ),
  );

/** The widget's texts and the coach's. Bundlers find the files to copy by this very form of `new URL`. */
const SHIPPED = new Map(
  Object.entries({
    es: [
      file(() => new URL("./quarterturn-es.js", import.meta.url)),
      file(() => new URL("./quarterturn-es-coach.js", import.meta.url)),
    ],
    fr: [
      file(() => new URL("./quarterturn-fr.js", import.meta.url)),
      file(() => new URL("./quarterturn-fr-coach.js", import.meta.url)),
    ],
    pt: [
      file(() => new URL("./quarterturn-pt.js", import.meta.url)),
      file(() => new URL("./quarterturn-pt-coach.js", import.meta.url)),
    ],
    zh: [
      file(() => new URL("./quarterturn-zh.js", import.meta.url)),
      file(() => new URL("./quarterturn-zh-coach.js", import.meta.url)),
    ],
  }),
);

/**
 * Never fails: what cannot be had is said in English.
 * @param {string} lang
 * @param {boolean} [withCoach]
 */
export function loadLanguage(lang, withCoach) {
  const [widget, coach] = SHIPPED.get(lang.toLowerCase().split(/[-_]/)[0]) ?? [];
  return Promise.all([widget?.(), withCoach && coach?.()]);
}

/** @param {unknown} lang */
export const languageOf = (lang) => (typeof lang === "string" ? library?.find(lang) : undefined);

/** Each is called when its language may have changed. @type {Set<() => void>} */
export const listeners = new Set();

export function tellListeners() {
  for (const listener of listeners) listener();
}

/**
 * Adds a language, or rewords some of one, for every widget and for the option `lang`.
 * @param {string} lang Such as `de` or `pt-PT`.
 * @param {LanguageTexts} texts
 * @returns {Promise<string[]>} The keys that were left out, since the module has no such text.
 */
export async function addLanguage(lang, texts) {
  const unknown = (await loadLibrary()).add(lang, texts);
  tellListeners();
  return unknown;
}

/**
 * Checks a call's options, makes it once its language has loaded, and translates what the scripts say in it.
 * @template {{ lang?: string, signal?: AbortSignal }} O
 * @template T
 * @param {O | undefined} given
 * @param {(options: O) => Promise<T>} call
 * @param {boolean} [withCoach]
 * @returns {Promise<T>}
 */
export async function inLanguage(given, call, withCoach) {
  const options = /** @type {O} */ (checkOptions(given));
  const { lang, signal } = options;
  if (lang == null) return call(options);
  if (typeof lang !== "string") throw failure("bad-option", t.langMustBeText());
  await abortable(loadLanguage(lang, withCoach), signal);
  return library ? library.translated(lang, call, options) : call(options);
}
