// quarterturn-languages.js: the texts that have been downloaded or added, and the languages that they make.

/** @import { Language } from "../lib/words.js" */
/** @import { LanguageTexts, Progress, QuarterturnError } from "../types.js" */

import { failure } from "../lib/errors.js";
import { checkTexts, localeOf } from "./checks.js";
import { flattened, translator } from "./translator.js";

/** A later one wins. @type {{ tag: string, texts: [string, string][] }[]} */
const layers = [];
/** @type {Map<string, Language | undefined>} */
const languages = new Map();

/**
 * @param {string} tag
 * @param {LanguageTexts} texts
 */
export function ship(tag, texts) {
  layers.unshift({ tag, texts: flattened(texts) });
  languages.clear();
}

/**
 * @param {string} lang
 * @param {LanguageTexts} texts
 */
export function add(lang, texts) {
  layers.push({ tag: checkTexts(lang, texts, SOURCES), texts: flattened(texts) });
  languages.clear();
  return flattened(texts).flatMap(([key]) => (Object.hasOwn(SOURCES.names, key) ? [] : key));
}

/**
 * `pt-BR` has its own texts, and then those of `pt`.
 * @param {string} lang
 */
export function find(lang) {
  if (!languages.has(lang)) {
    const locale = localeOf(lang || "en") ?? "en";
    const fitting = layers.filter(({ tag }) => `${locale}-`.startsWith(`${tag}-`));
    const texts = fitting.sort((a, b) => a.tag.length - b.tag.length).flatMap((it) => it.texts);
    languages.set(lang, texts.length ? translator(locale, new Map(texts), SOURCES) : undefined);
  }
  return languages.get(lang);
}

/**
 * @template O, T
 * @param {string} lang
 * @param {(options: O) => Promise<T>} call
 * @param {O} options
 */
export async function translated(lang, call, options) {
  const say = find(lang)?.say;
  if (!say) return call(options);
  const caller = /** @type {{ onProgress?: (progress: Progress) => void }} */ (options);
  const onProgress = (/** @type {Progress} */ progress) =>
    caller.onProgress?.(progress.notice ? { ...progress, notice: say(progress.notice) } : progress);
  try {
    return await call(caller.onProgress ? { ...options, onProgress } : options);
  } catch (thrown) {
    const error = /** @type {QuarterturnError} */ (thrown);
    if (typeof error?.code !== "string" || say(error.message) === error.message) throw thrown;
    // A copy, since callers in other languages may share a failure to load.
    const problems = error.problems?.map((it) => ({ ...it, message: say(it.message) }));
    throw failure(error.code, say(error.message), { ...error, ...(problems && { problems }) });
  }
}
