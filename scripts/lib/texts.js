// Compiles the English catalogues of www/: into a function for each message, and into static HTML.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */

/** Where `#texts/*` leads: see `imports` in package.json. */
const moduleTexts = "target/texts";
/** Where it leads for the app's pages, whose texts follow the page's language. */
export const pageTexts = "./target/page-texts";

export const tags = readdirSync("locales");

/** @param {"rust" | "www"} folder */
export const catalogueNames = (folder) =>
  readdirSync(`locales/en/${folder}`).map((file) => `${folder}/${basename(file, ".json")}`);

/**
 * @param {string} tag
 * @param {string} name Such as `www/player`.
 * @returns {Record<string, string>}
 */
export const catalogue = (tag, name) =>
  JSON.parse(readFileSync(`locales/${tag}/${name}.json`, "utf8"));

/** @param {string} id */
export const functionName = (id) => id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/**
 * In the order of their first use.
 * @param {string} pattern
 */
export function argumentsOf(pattern) {
  /** @type {(part: MessageFormatElement) => string[]} */
  const names = (part) => {
    if (part.type === TYPE.literal || part.type === TYPE.pound) return [];
    // An object would list a key such as `2` first, wherever it was written.
    const branches = Object.values("options" in part ? part.options : {}).sort(
      (a, b) => Number(a.location?.start.offset) - Number(b.location?.start.offset),
    );
    return [part.value, ...branches.flatMap(({ value }) => value.flatMap(names))];
  };
  return [...new Set(parse(pattern, { ignoreTag: true, captureLocation: true }).flatMap(names))];
}

/**
 * @param {string} english
 * @returns {string} JavaScript.
 */
function expression(english) {
  const terms = parse(english, { ignoreTag: true }).map((part) => {
    if (part.type === TYPE.literal) return part.value.replace(/[`\\$]/g, "\\$&");
    if (part.type !== TYPE.argument) throw new Error("Scripts' texts take plain arguments only");
    return `\${${part.value}}`;
  });
  return `\`${terms.join("")}\``;
}

/**
 * @param {string} folder
 * @param {string} imports
 * @param {(key: string, names: string[]) => string} translation JavaScript to put before the English.
 */
function compileInto(folder, imports, translation) {
  mkdirSync(folder, { recursive: true });
  for (const name of catalogueNames("www")) {
    const functions = Object.entries(catalogue("en", name)).map(([id, english]) => {
      const names = argumentsOf(english);
      const body = translation(`${name}.${id}`, names) + expression(english);
      const types = names.map((name) => ` @param {string | number} ${name}\n`).join("");
      return `/**${types} */\nconst $${functionName(id)} = (${names}) => ${body};
export { $${functionName(id)} as ${functionName(id)} };\n`;
    });
    writeFileSync(`${folder}/${basename(name)}.js`, imports + functions.join(""));
  }
}

/** So that tsc refuses a missing message or argument, and the bundler drops an unused one. */
export function compileTexts() {
  compileInto(moduleTexts, "", () => "");
  compileInto(
    pageTexts,
    'import { pageText } from "../../www/shared/language.js";\n',
    (key, names) => `pageText("${key}", {${names}}) ?? `,
  );
}

const PLACEHOLDER = /\{\{([\w-]+\.[\w-]+)}}/g;

/**
 * @param {string} key Such as `site.more`.
 * @param {string} [tag]
 */
function text(key, tag = "en") {
  const [name, id] = key.split(".");
  const words = catalogue(tag, `www/${name}`)[id];
  if (words === undefined) throw new Error(`There is no text ${key} in ${tag}`);
  return words;
}

/** @param {string} html */
const inEnglish = (html) => html.replace(PLACEHOLDER, (_, key) => text(key));

/**
 * @param {string} tag An opening one.
 * @param {string[][]} places Each attribute's name and value.
 */
function marked(tag, places) {
  const marks = places.flatMap(([name, value]) =>
    value.includes("{{") ? [[name, value.replace(PLACEHOLDER, "{$1}")]] : [],
  );
  const json = JSON.stringify(Object.fromEntries(marks));
  return marks.length ? inEnglish(tag).replace(/>$/, ` data-texts='${json}'>`) : tag;
}

/**
 * Replaces each `{{catalogue.id}}`, and marks its place for www/shared/static-texts.js. A message
 * may hold tags, such as `<code>`. In a script, a string that is one becomes an object, by language.
 * @param {string} html
 */
export function withTexts(html) {
  /** @type {(_: string, key: string) => string} */
  const inEach = (_, key) =>
    JSON.stringify(Object.fromEntries(tags.map((it) => [it, text(key, it)])));
  return html
    .replace(/<script>.*?<\/script>/gs, (script) => script.replace(/"\{\{([\w.-]+)}}"/g, inEach))
    .replace(/(<title>)([^<]*)/, (_, tag, it) => marked(tag, [["text", it]]) + inEnglish(it))
    .replace(/<\w[^<>]*\{\{[^<>]*>/g, (tag) =>
      marked(
        tag,
        [...tag.matchAll(/([\w-]+)="([^"]*)"/g)].map((found) => found.slice(1)),
      ),
    )
    .replace(PLACEHOLDER, (_, key) => `<!--{${key}}-->${text(key)}<!--/-->`);
}
