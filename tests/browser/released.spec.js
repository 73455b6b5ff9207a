// What release b760451 promised a site, which has copied only the files that it was told to.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "../support/fixtures.js";
import { dist, scratch } from "../support/folders.js";

const words = (text) => text.trim().split(/\s+/);

const FILES = words(`quarterturn.js quarterturn-widget.wasm quarterturn-solver.js
  quarterturn-solver.wasm quarterturn-prover.js quarterturn-prover.wasm`);
const FUNCTIONS = words(`applyMoves check solve scramble prepare savedTables deleteTables pll.cases
  pll.identify circuit.stateAt circuit.indexOf circuit.movesFrom circuit.verify`);
const ATTRIBUTES = words(`stickers order size setup alg anchor stages view controls method colors
  highlight camera speed labels autoplay loop demo hints arrow letters turnable`);
const PROPERTIES = words("ready facelets index length playing");
const METHODS = words("play pause step seek preview press solve");
const PARTS = words(`cube canvas net top alg controls scrubber button play message solver solve
  palette editor-net`);
const EVENTS = words("move stage ended change position frame error");

test.beforeEach(async ({ page, site }) => {
  const folder = scratch({
    ...Object.fromEntries(FILES.map((name) => [name, readFileSync(join(dist, name))])),
    "index.html": `<!doctype html><script type="module" src="quarterturn.js"></script>
      <quarter-turn id="player" alg="R U" stages="a:1 b:1" view="both" speed="20" turnable></quarter-turn>
      <quarter-turn view="top"></quarter-turn>
      <quarter-turn alg="Q"></quarter-turn>
      <quarter-turn controls="solver"></quarter-turn>`,
  });
  await page.goto((await site({ folder })).url);
  await page.evaluate(() => player.ready);
});

test("the module has its functions, and each wasm file answers", async ({ page }) => {
  const found = await page.evaluate(async (names) => {
    const module = await import("./quarterturn.js");
    const at = (name) => name.split(".").reduce((owner, key) => owner?.[key], module);
    return {
      missing: names.filter((name) => typeof at(name) !== "function"),
      moves: (await module.solve(await module.applyMoves("R U"), { method: "short" })).moves,
      cases: (await module.pll.cases()).length,
    };
  }, FUNCTIONS);
  expect(found).toEqual({ missing: [], moves: "U' R'", cases: 21 });
});

test("the element has its attributes, properties, methods and parts", async ({ page }) => {
  const missing = await page.evaluate(
    ([attributes, properties, methods]) => [
      ...attributes.filter((name) => !player.constructor.observedAttributes.includes(name)),
      ...[...attributes, ...properties].filter((name) => player[name] === undefined),
      ...methods.filter((name) => typeof player[name] !== "function"),
    ],
    [ATTRIBUTES, PROPERTIES, METHODS],
  );
  expect(missing).toEqual([]);
  for (const part of PARTS) await expect(page.locator(`[part~="${part}"]`).first()).toBeAttached();
});

test("the element fires its events", async ({ page }) => {
  await page.evaluate((types) => {
    window.unheard = new Set(types);
    for (const type of types) player.addEventListener(type, () => unheard.delete(type));
    player.play();
  }, EVENTS);
  const unheard = () => page.evaluate(() => [...window.unheard]);
  await expect.poll(unheard).toEqual(["change", "error"]);
  await page.evaluate(() => player.press("r"));
  await expect.poll(unheard).toEqual(["error"]);
  await page.evaluate(() => player.setAttribute("alg", "Q"));
  await expect.poll(unheard).toEqual([]);
});
