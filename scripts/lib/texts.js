// Compiles the English catalogues of www/: into a function for each message, and into static HTML.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */

const source = "locales/en/www";
/** Where `#texts/*` leads: see `imports` in package.json. */
const compiled = "target/texts";

/**
 * @param {string} name
 * @returns {Record<string, string>}
 */
const catalogue = (name) => JSON.parse(readFileSync(`${source}/${name}.json`, "utf8"));

/** @param {string} id */
export const functionName = (id) => id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/**
 * @param {MessageFormatElement[]} parts
 * @param {Set<string>} names Gathers the arguments, in the order of their first use.
 * @returns {string} JavaScript.
 */
function expression(parts, names) {
  const terms = parts.map((part) => {
    if (part.type === TYPE.literal) return part.value.replace(/[`\\$]/g, "\\$&");
    if (part.type !== TYPE.argument) throw new Error("Scripts' texts take plain arguments only");
    names.add(part.value);
    return `\${${part.value}}`;
  });
  return `\`${terms.join("")}\``;
}

/** So that tsc refuses a missing message or argument, and the bundler drops an unused one. */
export function compileTexts() {
  mkdirSync(compiled, { recursive: true });
  for (const name of readdirSync(source).map((file) => basename(file, ".json"))) {
    const functions = Object.entries(catalogue(name)).map(([id, english]) => {
      const names = new Set();
      const body = expression(parse(english, { ignoreTag: true }), names);
      const types = [...names].map((name) => ` @param {string | number} ${name}\n`).join("");
      return `/**${types} */\nconst $${functionName(id)} = (${[...names]}) => ${body};
export { $${functionName(id)} as ${functionName(id)} };\n`;
    });
    writeFileSync(`${compiled}/${name}.js`, functions.join(""));
  }
}

/**
 * Replaces each `{{catalogue.id}}`. A message may hold tags, such as `<code>`.
 * @param {string} html
 */
export function withTexts(html) {
  return html.replace(/\{\{([\w-]+)\.([\w-]+)}}/g, (placeholder, name, id) => {
    const english = catalogue(name)[id];
    if (english === undefined) throw new Error(`There is no text ${placeholder}`);
    return english;
  });
}
