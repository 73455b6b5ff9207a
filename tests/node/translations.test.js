// Each language has all of the English texts and no others, with the same arguments.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { argumentsOf, catalogue, catalogueNames, tags } from "../../scripts/lib/texts.js";
import { isWritable } from "../../www/languages/checks.js";
import { fill } from "../../www/lib/words.js";

const names = [...catalogueNames("rust"), ...catalogueNames("www")];

/** What a translation must keep: the arguments, and the tags with their attributes. */
const outline = (pattern) => [
  ...argumentsOf(pattern).sort(),
  ...new Set(pattern.match(/<\w[^>]*=[^>]*>/g)?.sort()),
];

const outlines = (tag) =>
  names.flatMap((name) =>
    Object.entries(catalogue(tag, name)).map(([id, it]) => `${name}.${id}: ${outline(it)}`),
  );

const english = outlines("en");

for (const tag of tags) {
  test(`${tag} is complete`, () => {
    const files = (tag) => readdirSync(`locales/${tag}`, { recursive: true }).sort();
    assert.deepEqual(files(tag), files("en"));
    const own = outlines(tag);
    const missing = english.filter((text) => !own.includes(text));
    const extra = own.filter((text) => !english.includes(text));
    assert.deepEqual({ missing, extra }, { missing: [], extra: [] });
  });

  test(`${tag} uses only what the formatter can write`, () => {
    for (const name of names) {
      for (const [id, pattern] of Object.entries(catalogue(tag, name))) {
        const isQuoting = /'['{}]/.test(pattern);
        assert.ok(isWritable(pattern, argumentsOf(pattern)) && !isQuoting, `${name}.${id}`);
      }
    }
  });

  test(`${tag} gives each colour its own key, and the app names those of the usual six`, () => {
    const pattern = catalogue(tag, "rust/puzzle")["hue-initial"];
    const initial = (letter) => fill(pattern, { letter }, tag, Array.of).join("");
    const initials = [..."WRGYOBKPINEC"].map(initial);
    assert.match([...new Set(initials)].join(""), /^[A-Z]{12}$/);
    const keys = initials.slice(0, 6).map((it) => `<kbd>${it.toLowerCase()}</kbd>`);
    assert.equal(catalogue(tag, "www/dialogs")["color-keys"], keys.join(" "));
  });

  test(`${tag} is in the app's menu, and the module knows its files`, () => {
    assert.ok(readFileSync("www/shared/header.html", "utf8").includes(`<option value="${tag}"`));
    const isLinked = readFileSync("www/lib/languages.js", "utf8").includes(`quarterturn-${tag}.js`);
    assert.equal(isLinked, tag !== "en");
  });
}
