// Writes each language's files: the widget's share of it, the coach's, and all of it for the app.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { argumentsOf, catalogue, catalogueNames, tags } from "./texts.js";

const WIDGET = [
  ...["puzzle", "editor", "widget", "scanner", "jobs", "options"].map((name) => `rust/${name}`),
  ...["element", "player", "editor", "scanner", "loading", "module"].map((name) => `www/${name}`),
];
const COACH = ["rust/beginner", "rust/methods", "rust/review", "rust/cases", "www/coach"];

/** @param {string[]} names */
const englishOf = (names) =>
  names.flatMap((name) =>
    Object.entries(catalogue("en", name)).map(([id, english]) => [`${name}.${id}`, english]),
  );

/**
 * @param {string[]} names
 * @returns {import("../../www/languages/translator.js").Sources}
 */
function sourcesOf(names) {
  const scripts = [...WIDGET, ...COACH].filter((name) => name.startsWith("www/"));
  return {
    names: Object.fromEntries(englishOf(names).map(([key, it]) => [key, argumentsOf(it)])),
    english: Object.fromEntries(englishOf(scripts)),
  };
}

export const moduleSources = () => sourcesOf([...WIDGET, ...COACH]);

/** @param {string} dist */
export function writeLanguages(dist) {
  /** @type {(file: string, exports: object) => void} */
  const write = (file, exports) => {
    const lines = Object.entries(exports).map(
      ([name, value]) => `export const ${name}=${JSON.stringify(value)};\n`,
    );
    writeFileSync(join(dist, file), lines.join(""));
  };
  const { names, english } = sourcesOf(catalogueNames("rust"));
  const taken = Object.entries(names).filter(([, list]) => list.length > 0);
  for (const tag of tags) {
    const texts = (/** @type {string[]} */ names) =>
      Object.fromEntries(names.map((name) => [name, catalogue(tag, name)]));
    if (tag === "en") {
      // Only for a page that changes back to it.
      write("app-en.js", { texts: texts(catalogueNames("www")) });
      continue;
    }
    write(`quarterturn-${tag}.js`, { tag, texts: texts(WIDGET) });
    write(`quarterturn-${tag}-coach.js`, { tag, texts: texts(COACH) });
    write(`app-${tag}.js`, {
      texts: texts([...catalogueNames("rust"), ...catalogueNames("www")]),
      sources: { names: Object.fromEntries(taken), english },
    });
  }
}
