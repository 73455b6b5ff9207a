// The widget on other people's sites.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { MIXED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";
import { dist, scratch } from "../support/folders.js";
import {
  assertProverLoads,
  assertWidgetWorks,
  gzippedCode,
  hostPage,
  watchForErrors,
} from "../support/hosts.js";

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
  expect([errors, page.workers().length]).toEqual([[], 2]);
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

test("all that a widget downloads to play and solve fits in 225 KB gzipped", async ({
  page,
  site,
}) => {
  const { url, served } = await site({ files: { "/host.html": hostPage("quarterturn.js") } });
  await page.goto(`${url}host.html`);
  await assertWidgetWorks(page);
  await page.evaluate(() => document.querySelector("quarter-turn").solve({ method: "short" }));
  expect([...served.keys()]).toContain("/quarterturn-solver.wasm");
  expect(gzippedCode(served)).toBeLessThanOrEqual(225_000);
});
