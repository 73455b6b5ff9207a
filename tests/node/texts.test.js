// The English catalogues suit Rust's formatter, are wholly used, and are the only place where a page has words.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { JSDOM } from "jsdom";
import { functionName } from "../../scripts/lib/texts.js";

const read = (path) => readFileSync(path, "utf8");

function filesIn(folder, ending) {
  const paths = readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`);
  return paths.filter((path) => path.endsWith(ending));
}

function messagesIn(folder) {
  return filesIn(folder, ".json").flatMap((path) => {
    const catalogue = basename(path, ".json");
    const entries = Object.entries(JSON.parse(read(path)));
    return entries.map(([id, english]) => ({ catalogue, id, english, name: `${catalogue}.${id}` }));
  });
}

const htmlFiles = ["index.html", ...filesIn("www", ".html")];

/** Whether src/puzzle/text/pattern.rs writes this part as ICU would. */
function isSupportedPart(part) {
  if (part.type === TYPE.literal || part.type === TYPE.argument) return true;
  if (part.type === TYPE.number) return !part.style;
  if (part.type !== TYPE.plural && part.type !== TYPE.select) return false;
  // An object would list a key such as `2` first, wherever it was written.
  const branches = Object.entries(part.options).sort(
    ([, a], [, b]) => a.location.start.offset - b.location.start.offset,
  );
  const isKnown = (key) => part.type === TYPE.select || /^(one|other|=(?!1$)\d+)$/.test(key);
  return (
    !part.offset &&
    part.pluralType !== "ordinal" &&
    branches.at(-1)[0] === "other" &&
    branches.every(([key, { value }]) => isKnown(key) && value.every(isSupportedPart))
  );
}

function isSupported(english) {
  const parts = parse(english, { ignoreTag: true, captureLocation: true });
  return !/'['{}#]/.test(english) && parts.every(isSupportedPart);
}

test("Rust's messages use only what its formatter supports", () => {
  const unsupported = [
    "{n, plural, one {# move} other {# moves}}",
    "{n, plural, offset:1 one {a} other {b}}",
    "{n, plural, =1 {a} other {b}}",
    "{n, select, other {a} up {b}}",
    "{n, selectordinal, one {a} other {b}}",
    "{n, select, other {{n, number, percent}}}",
    "{day, date}",
    "R'{n}",
  ];
  assert.deepEqual(unsupported.filter(isSupported), []);
  const messages = messagesIn("locales/en/rust");
  assert.deepEqual(
    messages.filter(({ english }) => !isSupported(english)),
    [],
  );
});

// In Rust the compiler says so: an unused message is dead code.
test("every message of www is used by a script or a page", () => {
  const html = htmlFiles.map(read).join("");
  const used = new Set();
  for (const script of filesIn("www", ".js").map(read)) {
    for (const [, alias, catalogue] of script.matchAll(/import \* as (\w+) from "#texts\/(.+)"/g)) {
      for (const [, call] of script.matchAll(new RegExp(`\\b${alias}\\.(\\w+)`, "g"))) {
        used.add(`${catalogue}.${call}`);
      }
    }
  }
  const isUsed = ({ catalogue, id, name }) =>
    html.includes(`{{${name}}}`) || used.has(`${catalogue}.${functionName(id)}`);
  const unused = messagesIn("locales/en/www").filter((message) => !isUsed(message));
  assert.deepEqual(
    unused.map(({ name }) => name),
    [],
  );
});

const WORDED_ATTRIBUTES = /^(alt|title|label|placeholder|aria-(label|valuetext|\w*description))$/;
const NOT_PROSE = 'script, style, code, kbd, pre, [translate="no"]';

/** Notation has no two letters together, but for the names of faces and pieces, such as `UFR`. */
const hasWords = (text) =>
  /\p{L}{2}/u.test(text.replace(/\{\{[\w.-]+}}|Quarterturn|\b[URFDLB]+\b/g, " "));

/** All that someone could read or hear of a node. */
function* readable(node) {
  if (node.nodeType === node.TEXT_NODE) yield node.data.trim();
  if (node.matches?.(NOT_PROSE)) return;
  for (const { name, value } of node.attributes ?? []) {
    const isDescription = name === "content" && node.matches("meta[name=description]");
    if (isDescription || WORDED_ATTRIBUTES.test(name)) yield value;
  }
  for (const child of (node.localName === "template" ? node.content : node).childNodes) {
    yield* readable(child);
  }
}

const wordsIn = (html) => [...readable(new JSDOM(html).window.document)].filter(hasWords);

test("words are told from texts, notation and code", () => {
  const html = `<p title="Go">{{site.pages}} · Quarterturn <b>R U2 UFR 3x3x3</b> <code>alg</code></p>
    <template><i>Stop</i></template><meta name="description" content="A cube">`;
  assert.deepEqual(wordsIn(html), ["Go", "Stop", "A cube"]);
});

// The element and its editor are not pages: a host translates them through `labels`.
for (const path of htmlFiles.filter((path) => !/^www\/(element|editor)\//.test(path))) {
  test(`${path} has no words of its own`, () => assert.deepEqual(wordsIn(read(path)), []));
}
