// The option `lang`, and a site's own texts.

import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as quarterturn from "../../dist/quarterturn.js";
import { catalogue } from "../../scripts/lib/texts.js";
import { MIXED, SOLVED } from "../support/cubes.js";
import { dist, scratch } from "../support/folders.js";

const { addLanguage, applyMoves, check, review, scan, scramble, search, solve } = quarterturn;

const FLIPPED = SOLVED.replace(/^(.{7})U(.{11})F/, "$1F$2U");
const failure = (call) => call.then(assert.fail, ({ message }) => message);
const problem = async (cube, lang) => (await check(cube, { lang })).problems[0].message;

test("calls in several languages may overlap, and one without is in English", async () => {
  const asked = { "pt-BR": "pt", "zh-Hans-CN": "zh", FR_ca: "fr", es: "es", de: "en", "?": "en" };
  const said = await Promise.all(
    [...Object.keys(asked), undefined].map((lang) => failure(solve(FLIPPED, { lang }))),
  );
  for (const [at, tag] of [...Object.values(asked), "en"].entries()) {
    assert.ok(said[at].startsWith(catalogue(tag, "rust/puzzle").flip), said[at]);
  }
});

test("each worker's and each script's failures are translated, and keep their details", async () => {
  const lang = "zh";
  const calls = [
    applyMoves("R Q", SOLVED, { lang }),
    check(7, { lang }),
    solve(MIXED, { lang, method: "short", maxLength: -1 }),
    solve(MIXED, { lang, method: "optimal", tableMB: -1 }),
    solve(MIXED, { lang, goal: FLIPPED }),
    scramble({ lang, size: 41 }),
    search(MIXED, { lang, goal: "cross", maxLength: 1 }),
    review("R", 2, { lang }),
    scan.colors([[0, 0, 0]], { lang }),
    scan.face(null, { lang }),
  ];
  for (const message of await Promise.all(calls.map(failure))) {
    assert.match(message, /\p{Script=Han}/u);
    assert.doesNotMatch(message, /\b(the|must|is|not)\b/i);
  }
  await assert.rejects(calls[0], { code: "bad-notation", position: 2 });
  await assert.rejects(calls[1], ({ problems, message }) => problems[0].message === message);
  await assert.rejects(check(SOLVED, { lang: 7 }), { code: "bad-option" });
});

test("a lesson has the same moves in any language, and no English in Chinese", async () => {
  const steps = ({ stages }) => stages.flatMap((stage) => stage.steps);
  for (const method of ["beginner", "cfop", "roux", "zz"]) {
    const [english, chinese] = await Promise.all(
      [undefined, "zh"].map((lang) => solve(MIXED, { method, lang })),
    );
    assert.equal(chinese.moves, english.moves);
    assert.match(steps(english)[1].text, /^[A-Z].* the /);
    for (const { text } of steps(chinese)) assert.doesNotMatch(text, /\b[a-z]{3}|[{}]/);
  }
});

test("numbers, plurals and “and” follow the language", async () => {
  const tooLong = (lang) => failure(applyMoves("(R)999999", undefined, { size: 40, lang }));
  assert.match(await tooLong("en"), /\d,\d{3}\./);
  assert.match(await tooLong("pt"), /\d\.\d{3}\./);
  const forms = "{count, plural, =2 {dwie} one {jedna} few {kilka} many {wiele} other {inne}}";
  await addLanguage("pl", { "rust/puzzle": { blanks: forms } });
  const blanks = (count) => problem("?".repeat(count) + SOLVED.slice(count), "pl");
  assert.deepEqual(await Promise.all([1, 2, 3].map(blanks)), ["jedna", "dwie", "kilka"]);
  // The top and the left centres are alike.
  assert.match(await problem(SOLVED.replace(/^(.{40})L/, "$1U"), "es"), / e izquierd/);
});

test("a site's texts win over those shipped, region by region, and the rest fall back", async () => {
  const texts = { "rust/puzzle": { flip: "Aresta ao contrário.", gone: "?" } };
  assert.deepEqual(await addLanguage("pt-PT", texts), ["rust/puzzle.gone"]);
  assert.match(await problem(FLIPPED, "pt-pt"), /^Aresta ao contrário\. /);
  assert.doesNotMatch(await problem(FLIPPED, "pt-BR"), /^Aresta ao contrário/);
  assert.equal(await problem("UU", "pt-PT"), await problem("UU", "pt"));
  await addLanguage("de", { "rust/puzzle": { flip: "Eine Kante ist gekippt." } });
  assert.match(await problem(FLIPPED, "de-AT"), /^Eine Kante ist gekippt\. [A-Z].* the /);
});

test("a mistake in a site's texts is refused by its name, and adds none of them", async () => {
  const mistakes = [
    7,
    "{number}",
    "{count",
    "count}",
    "{count, date}",
    "{count, plural, one {a}}",
    "{count, plural, other {# a}}",
    "{count, select, other {{typo}}}",
  ];
  for (const blanks of mistakes) {
    const adding = addLanguage("it", { "rust/puzzle": { flip: "No.", blanks } });
    await assert.rejects(adding, { code: "bad-option", message: /rust\/puzzle\.blanks .*count/ });
  }
  await assert.rejects(addLanguage("it", { Play: "Avvia" }), { message: /catalogues/ });
  await assert.rejects(addLanguage("not a tag", {}), { message: /tag/ });
  assert.equal(await problem(FLIPPED, "it"), await problem(FLIPPED));
});

test("without a language's files, the module speaks English", async () => {
  const folder = scratch({ "package.json": '{ "type": "module" }' });
  const isReleased = (file) => /^quarterturn(\.js$|-(widget|solver|prover)\.)/.test(file);
  for (const file of readdirSync(dist).filter(isReleased)) {
    cpSync(join(dist, file), join(folder, file));
  }
  const copy = await import(pathToFileURL(join(folder, "quarterturn.js")));
  assert.deepEqual(await copy.check(FLIPPED, { lang: "fr" }), await check(FLIPPED));
  await assert.rejects(copy.addLanguage("de", {}), { code: "load-failed" });
});
