// The widget on other people's sites.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { MIXED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";
import { dist, scratch } from "../support/folders.js";
import {
  assertBigLoads,
  assertCoachLoads,
  assertProverLoads,
  assertWidgetWorks,
  gzippedCode,
  hostPage,
  WIDGET,
  watchForErrors,
} from "../support/hosts.js";
import { openHost } from "../support/widget.js";

const shared = { "access-control-allow-origin": "*" };

/** Opens a host's page, whose script comes from another origin. `policy` makes its CSP from that. */
async function embed({ page, site }, policy) {
  const { url } = await site({ headers: shared });
  const host = await site({
    folder: scratch({ "index.html": hostPage(`${url}quarterturn.js`) }),
    headers: policy ? { "content-security-policy": policy(new URL(url).origin) } : {},
  });
  await page.goto(host.url);
  return url;
}

/** The policy that docs/hosting.md gives. */
const strict = (origin, workers = `blob: ${origin}`) =>
  `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; worker-src ${workers}`;

test("from another origin, solving in a worker", async ({ page, site }) => {
  const errors = watchForErrors(page);
  await embed({ page, site });
  await assertWidgetWorks(page);
  expect([errors, page.workers().length]).toEqual([[], 1]);
});

test("under a strict Content Security Policy, with no violation", async ({ page, site }) => {
  const errors = watchForErrors(page);
  await embed({ page, site }, strict);
  await assertWidgetWorks(page);
  await assertProverLoads(page);
  await assertCoachLoads(page);
  await assertBigLoads(page);
  expect([errors, page.workers().length]).toEqual([[], 4]);
});

test("under a sub-path of the host's own origin, which needs no blob", async ({ page, site }) => {
  const folder = scratch({ "index.html": hostPage("deep/er/quarterturn.js") });
  cpSync(dist, join(folder, "deep/er"), { recursive: true });
  const headers = { "content-security-policy": strict("'self'", "'self'") };
  const errors = watchForErrors(page);
  await page.goto((await site({ folder, headers })).url);
  await assertWidgetWorks(page);
  expect([errors, page.workers().length]).toEqual([[], 1]);
});

test("the Embed page's snippet works on another origin, from the server of scripts/serve", async ({
  page,
  site,
}) => {
  await page.goto("embed.html");
  const snippet = page.locator("#snippet");
  await expect(snippet).toContainText("<quarter-turn");
  const folder = scratch({ "index.html": `<!doctype html>${await snippet.textContent()}` });
  const errors = watchForErrors(page);
  await page.goto((await site({ folder })).url);
  await page.locator("quarter-turn").evaluate((widget) => widget.setAttribute("setup", "R U"));
  await assertWidgetWorks(page);
  expect([errors, page.workers().length]).toEqual([[], 1]);
});

const onlyOurPolicy = "require-trusted-types-for 'script'; trusted-types quarterturn";

for (const origin of ["the same", "another"]) {
  const open = async ({ page, site }, body) => {
    const ours = origin === "another" ? (await site({ headers: shared })).url : "./";
    const { url } = await site({
      files: { "/index.html": hostPage(`${ours}quarterturn.js`, body) },
      headers: { "content-security-policy": onlyOurPolicy },
    });
    await page.goto(url);
    return `${ours}quarterturn.js`;
  };

  test(`under Trusted Types the module solves in a worker, from ${origin} origin`, async ({
    page,
    site,
  }) => {
    const errors = watchForErrors(page);
    const script = await open({ page, site }, "");
    const { stages } = await page.evaluate(
      async ([script, cube]) => (await import(script)).solve(cube),
      [script, MIXED],
    );
    expect(stages).toHaveLength(7);
    expect([errors, page.workers().length]).toEqual([[], 1]);
  });

  test(`under Trusted Types a widget draws and solves, from ${origin} origin`, async ({
    page,
    site,
  }) => {
    const errors = watchForErrors(page);
    await open({ page, site }, WIDGET.replace(">", ' controls="solver">'));
    await assertWidgetWorks(page);
    await expect(page.getByRole("button", { name: "Undo" })).toBeVisible();
    await assertProverLoads(page);
    expect([errors, page.workers().length]).toEqual([[], 2]);
  });
}

test("a host that allows only its own default policy needs no other", async ({ page, site }) => {
  await page.addInitScript(() =>
    trustedTypes.createPolicy("default", { createHTML: String, createScriptURL: String }),
  );
  await embed({ page, site }, () => "require-trusted-types-for 'script'; trusted-types default");
  await assertWidgetWorks(page);
  expect(page.workers().length).toBe(1);
});

test("a page and a worker that have Node's `process`, as in Electron, are not Node", async ({
  page,
  site,
}) => {
  const nodeIntegration = 'globalThis.process = { versions: { node: "22.0.0" } };';
  const files = { "/index.html": hostPage("quarterturn.js") };
  for (const file of ["/quarterturn.js", "/quarterturn-solver.js"]) {
    files[file] = nodeIntegration + readFileSync(join(dist, file), "utf8");
  }
  const errors = watchForErrors(page);
  await page.goto((await site({ files })).url);
  await assertWidgetWorks(page);
  expect([errors, page.workers().length]).toEqual([[], 1]);
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`in an iframe from another origin ${sandbox}`, async ({ page, site }) => {
    const { url } = await site({
      headers: shared,
      files: { "/inner.html": hostPage("quarterturn.js") },
    });
    const iframe = `<iframe ${sandbox} src="${url}inner.html" width="500" height="600"></iframe>`;
    await page.goto((await site({ files: { "/index.html": iframe } })).url);
    await assertWidgetWorks(page.frames()[1]);
  });
}

test("where workers are forbidden, the page solves in slices", async ({ page, site }) => {
  const url = await embed({ page, site }, (origin) => strict(origin, "'none'"));
  await assertWidgetWorks(page);
  await assertProverLoads(page);
  await assertCoachLoads(page);
  // Only a page that is not frozen can run the timer that aborts the search.
  const outcome = await page.evaluate(
    async ([url, cube]) => {
      const { solve } = await import(`${url}quarterturn.js`);
      const stop = new AbortController();
      const onProgress = () => setTimeout(() => stop.abort("from a timer"));
      return solve(cube, { macros: false, signal: stop.signal, onProgress }).catch(String);
    },
    [url, MIXED],
  );
  expect([outcome, page.workers().length]).toEqual(["from a timer", 0]);
});

test("a widget downloads at most 130 KB gzipped to play, 197 KB to solve, and 265 KB with its editor", async ({
  page,
  site,
}) => {
  const { url, served } = await site({ files: { "/host.html": hostPage("quarterturn.js") } });
  await page.goto(`${url}host.html`);
  const widget = page.locator("quarter-turn");
  await widget.evaluate((it) => it.ready);
  expect(gzippedCode(served)).toBeLessThanOrEqual(130_000);
  await assertWidgetWorks(page);
  await widget.evaluate((it) => it.solve({ method: "short" }));
  expect([...served.keys()]).toContain("/quarterturn-solver.wasm");
  expect(gzippedCode(served)).toBeLessThanOrEqual(197_000);
  const hasEditor = await widget.evaluate(async (it) => {
    await Object.assign(it, { controls: "solver" }).ready;
    return Boolean(it.shadowRoot.querySelector('[part="palette"]'));
  });
  expect(hasEditor).toBe(true);
  expect(gzippedCode(served)).toBeLessThanOrEqual(265_000);
});

test("a solver whose editor cannot be had still plays, and gets it when the network returns", async ({
  page,
}) => {
  await page.route("**/quarterturn-prover.js*", (route) => route.abort());
  await openHost(page, '<quarter-turn controls="solver" alg="R U"></quarter-turn>');
  await expect(page.getByRole("alert")).toContainText("quarterturn-prover.js");
  await page.getByRole("button", { name: "Next move" }).click();
  await expect(page.locator("quarter-turn")).toHaveJSProperty("index", 1);
  const widget = page.locator("quarter-turn");
  await widget.evaluate((it) => Object.assign(it, { controls: "player" }).ready);
  await expect(page.getByRole("alert")).toBeHidden();
  await widget.evaluate((it) => Object.assign(it, { controls: "solver" }).ready.catch(() => {}));
  expect(await widget.evaluate((it) => it.press("r"))).toBe(false);
  await page.unroute("**/quarterturn-prover.js*");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByRole("button", { name: "Undo" })).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});
