// Vite and webpack, given no configuration but the folder to work in.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import * as vite from "vite";
import webpack from "webpack";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { SOLVED } from "../support/cubes.js";
import { runModule } from "../support/folders.js";
import {
  assertProverLoads,
  assertWidgetWorks,
  hostPage,
  watchForErrors,
} from "../support/hosts.js";
import { pack, projectWith } from "./install.js";

const root = await projectWith(await pack(), {
  "index.html": hostPage("/src/index.js"),
  "src/index.js": 'import "quarterturn";',
  "src/server.js":
    'import { applyMoves } from "quarterturn"; export const cube = await applyMoves("");',
});
const browser = await chromium.launch(chromiumOptions());
after(() => browser.close());

async function assertWorksAt(url) {
  const page = await browser.newPage();
  const errors = watchForErrors(page);
  await page.goto(url);
  await assertWidgetWorks(page);
  assert.deepEqual([errors, page.workers().length], [[], 1]);
  await assertProverLoads(page);
  await page.close();
}

async function assertBuildWorks(t, files) {
  const server = await serve(join(root, "dist"), { files });
  t.after(server.close);
  await assertWorksAt(server.url);
}

/** Vite's options for this project, with a logger that keeps its warnings. */
function viteOptions(warnings) {
  const warn = (message) => warnings.push(message);
  const customLogger = { ...vite.createLogger("error"), warn, warnOnce: warn };
  return { root, customLogger, logLevel: "warn", server: { host: "127.0.0.1" } };
}

test("Vite's development server, and its server rendering", async (t) => {
  const warnings = [];
  const server = await (await vite.createServer(viteOptions(warnings))).listen();
  t.after(() => server.close());
  await assertWorksAt(server.resolvedUrls.local[0]);
  assert.equal((await server.ssrLoadModule("/src/server.js")).cube, SOLVED);
  assert.deepEqual(warnings, []);
});

test("Vite's build", async (t) => {
  const warnings = [];
  await vite.build(viteOptions(warnings));
  assert.deepEqual(warnings, []);
  await assertBuildWorks(t);
});

test("webpack", async (t) => {
  const stats = await promisify(webpack)({
    context: root,
    mode: "production",
    output: { path: join(root, "dist") },
  });
  const { errors, warnings } = stats.toJson();
  // Its advice on sizes counts the wasm files uncompressed.
  const complaints = [...errors, ...warnings].filter(
    ({ message }) => !/size limit|performance/.test(message),
  );
  assert.deepEqual(complaints, []);
  await assertBuildWorks(t, { "/index.html": hostPage("main.js") });
});

test("importing it on a server adds no global and starts nothing", async () => {
  const source = `
    const names = () => Object.getOwnPropertyNames(globalThis).join();
    const before = names();
    process.on("worker", () => console.log("a worker started"));
    await import("quarterturn");
    console.log(names() === before);`;
  assert.equal(await runModule(root, source), "true");
});
