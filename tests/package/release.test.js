// What scripts/release makes, and what the Embed page offers beside it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { unzipSync } from "fflate";
import { JSDOM } from "jsdom";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { copyOfDist, dist, root, run, scratch } from "../support/folders.js";
import { assertWidgetWorks, hostPage, watchForErrors } from "../support/hosts.js";

const release = join(root, "scripts/release");
const [tarball, zip] = (await run(scratch(), [release, "--no-build", "new folder"])).split("\n");
const zipped = unzipSync(readFileSync(zip));

test("the zip has all that the tarball has for a browser, and neither holds the other", async () => {
  assert.equal(basename(zip, ".zip"), basename(tarball, ".tgz"));
  const packed = (await run(root, ["tar", "tzf", tarball])).split("\n");
  const names = packed.map((path) => path.replace(/^package\/(dist\/)?/, ""));
  const onlyIn = (these, those) => these.filter((name) => !those.includes(name)).sort();
  assert.deepEqual(onlyIn(Object.keys(zipped), names), ["LICENSE-colord", "LICENSE-lit-html"]);
  assert.deepEqual(onlyIn(names, Object.keys(zipped)), [
    "README.md",
    "package.json",
    "quarterturn.d.ts",
    "quarterturn.jsx",
  ]);
});

test("a site that unpacks the zip has a widget", async (t) => {
  const server = await serve(scratch({ ...zipped, "index.html": hostPage("quarterturn.js") }));
  const browser = await chromium.launch(chromiumOptions());
  t.after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  const errors = watchForErrors(page);
  await page.goto(server.url);
  await assertWidgetWorks(page);
  assert.deepEqual(errors, []);
});

test("the same files make the same zip, at any time and in any time zone", async () => {
  const copy = copyOfDist();
  utimesSync(join(copy, "quarterturn.js"), 1e9, 1e9);
  const source = `(await import("./scripts/lib/zip.js")).writeZip(${JSON.stringify(copy)})`;
  const node = [process.execPath, "--input-type=module", "--eval", source];
  await run(root, node, { env: { TZ: "Pacific/Auckland" } });
  assert.ok(readFileSync(join(copy, "widget.zip")).equals(readFileSync(zip)));
});

test("a visitor of the app downloads neither the zip nor the reference", () => {
  assert.doesNotMatch(readFileSync(join(dist, "service-worker.js"), "utf8"), /\.zip|docs\//);
});

test("every link of the Embed page and of the reference leads to a file, and to its heading", () => {
  const paths = ["embed.html", ...readdirSync(join(dist, "docs")).map((name) => `docs/${name}`)];
  const open = (path) => JSDOM.fragment(readFileSync(join(dist, path), "utf8"));
  const pages = new Map(paths.map((path) => [path, open(path)]));
  const files = ["", ...readdirSync(dist, { recursive: true })];
  const broken = [...pages].flatMap(([path, page]) =>
    [...page.querySelectorAll("a:not([href^=http])")].flatMap((link) => {
      const href = link.getAttribute("href");
      const { pathname, hash } = new URL(href, `file:///${path}`);
      const [file, id] = [pathname, hash].map((part) => part.slice(1));
      const isThere = id ? pages.get(file)?.getElementById(id) : files.includes(file);
      return isThere ? [] : `${path}: ${href}`;
    }),
  );
  assert.ok(pages.has("docs/element.html"));
  assert.deepEqual(broken, []);
});
