// The page's language, which head.html chooses and the header's menu changes. A script that has
// texts imports this, and so runs only once they have come.

/** @import { Language } from "../lib/words.js" */

import { flattened, translator } from "../languages/translator.js";
import { part } from "../lib/dom.js";
import { fill, speak } from "../lib/words.js";
import { translateHtml } from "./static-texts.js";
import { loadSaved, save } from "./storage.js";

const KEY = "quarterturn-language";

const root = document.documentElement;
/** @type {HTMLSelectElement} */
const menu = part("#language");
/** @type {(() => void)[]} */
const listeners = [];
/** @type {Map<string, string>} */
let patterns = new Map();

/** The tag for the module's calls. */
export let lang = "en";
/** @type {Language | undefined} */
export let language;

/**
 * Translates what the module's scripts have said.
 * @param {string} english
 */
export const say = (english) => language?.say(english) ?? english;

/**
 * For the functions of `#texts/*`.
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
export function pageText(key, values) {
  const pattern = patterns.get(key);
  return pattern && fill(pattern, values, lang, (value) => [`${value}`]).join("");
}

/** @param {() => void} listener Writes all of the page's views again. */
export function watchLanguage(listener) {
  listeners.push(listener);
}

/** @param {string} tag If its file cannot be had, the page stays as it is. */
async function change(tag) {
  menu.value = tag;
  const file = await import(new URL(`app-${tag}.js`, import.meta.url).href).catch(() => {});
  if (menu.value !== tag) return;
  if (file) {
    patterns = new Map(flattened(file.texts));
    [lang, language] = [tag, tag === "en" ? undefined : translator(tag, patterns, file.sources)];
    speak(language);
    translateHtml(document, patterns);
    for (const listener of listeners) listener();
  }
  root.lang = menu.value = lang;
}

/** Another tab may have chosen one. */
function catchUp() {
  const saved = new URLSearchParams(loadSaved(KEY));
  const tag = saved.get("v") === "1" && saved.get("lang");
  if (tag && tag !== lang && [...menu.options].some(({ value }) => value === tag)) change(tag);
}

menu.addEventListener("change", () => {
  save(KEY, `v=1&lang=${menu.value}`);
  change(menu.value);
});
window.addEventListener("storage", ({ key }) => key === KEY && catchUp());
window.addEventListener("pageshow", ({ persisted }) => persisted && catchUp());

if (root.lang !== lang) await change(root.lang);
delete root.dataset.untranslated;
