// Bundlers, given no configuration but the folder to work in.

import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import * as esbuild from "esbuild";
import * as vite8 from "vite";
import * as vite7 from "vite7";
import webpack from "webpack";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { SOLVED } from "../support/cubes.js";
import { runModule, writeFiles } from "../support/folders.js";
import {
  assertCoachLoads,
  assertLanguageLoads,
  assertProverLoads,
  assertScannerWorks,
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
writeFiles(root, {
  "wrapped.html": hostPage("/src/wrapped.js"),
  "src/wrapped.js": 'import "wrapper"; import "quarterturn";',
  "node_modules/wrapper/package.json":
    '{ "name": "wrapper", "type": "module", "main": "index.js" }',
  "node_modules/wrapper/index.js": 'export * from "quarterturn";',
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
  await assertCoachLoads(page);
  await assertLanguageLoads(page);
  await assertScannerWorks(page);
  await page.close();
}

async function assertBuildWorks(t, files) {
  const server = await serve(join(root, "dist"), { files });
  t.after(server.close);
  await assertWorksAt(server.url);
}

for (const vite of [vite7, vite8]) {
  /** Vite's options for this project, with a logger that keeps its warnings. */
  const options = (warnings) => {
    const warn = (message) => warnings.push(message);
    const customLogger = { ...vite.createLogger("error"), warn, warnOnce: warn };
    return { root, customLogger, logLevel: "warn", server: { host: "127.0.0.1" } };
  };

  async function startServer(t, warnings, more) {
    // A build leaves "production" there, and the other Vite leaves its own bundles.
    delete process.env.NODE_ENV;
    rmSync(join(root, "node_modules/.vite"), { recursive: true, force: true });
    const server = await (await vite.createServer({ ...options(warnings), ...more })).listen();
    t.after(() => server.close());
    return server;
  }

  test(`Vite ${vite.version}'s development server, and its server rendering`, async (t) => {
    const warnings = [];
    const server = await startServer(t, warnings);
    await assertWorksAt(server.resolvedUrls.local[0]);
    assert.equal((await server.ssrLoadModule("/src/server.js")).cube, SOLVED);
    assert.deepEqual(warnings, []);
  });

  test(`Vite ${vite.version}'s development server, through another package`, async (t) => {
    const warnings = [];
    // The one setting that docs/hosting.md asks for.
    const more = vite === vite7 ? { optimizeDeps: { exclude: ["quarterturn"] } } : {};
    const server = await startServer(t, warnings, more);
    await assertWorksAt(`${server.resolvedUrls.local[0]}wrapped.html`);
    assert.deepEqual(warnings, []);
  });

  test(`Vite ${vite.version}'s build`, async (t) => {
    const warnings = [];
    process.env.NODE_ENV = "production";
    await vite.build(options(warnings));
    assert.deepEqual(warnings, []);
    await assertBuildWorks(t);
  });
}

for (const mode of ["production", "development"]) {
  test(`webpack, for ${mode}`, async (t) => {
    const stats = await promisify(webpack)({
      context: root,
      mode,
      output: { path: join(root, "dist"), clean: true },
    });
    const { errors, warnings } = stats.toJson();
    // Its advice on sizes counts the wasm files uncompressed.
    const complaints = [...errors, ...warnings].filter(
      ({ message }) => !/size limit|performance/.test(message),
    );
    assert.deepEqual(complaints, []);
    await assertBuildWorks(t, { "/index.html": hostPage("main.js") });
  });
}

test("esbuild, which copies nothing, with the files copied beside its output", async (t) => {
  const outdir = join(root, "dist");
  rmSync(outdir, { recursive: true, force: true });
  await esbuild.build({
    entryPoints: [join(root, "src/index.js")],
    outdir,
    bundle: true,
    format: "esm",
  });
  const { resolve } = createRequire(join(root, "package.json"));
  const modules = ["solver", "prover", "coach", "big", "scanner"];
  const workers = modules.flatMap((it) => [`${it}.js`, `${it}.wasm`]);
  for (const end of ["widget.wasm", ...workers, "languages.js", "zh.js", "zh-coach.js"]) {
    cpSync(resolve(`quarterturn/dist/quarterturn-${end}`), join(outdir, `quarterturn-${end}`));
  }
  await assertBuildWorks(t, { "/index.html": hostPage("index.js") });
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
