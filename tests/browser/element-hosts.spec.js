// What frameworks, policies and bad networks do to the widget.

import { expect, test } from "@playwright/test";
import { button, cube, expectCube, read } from "../support/app.js";
import { SOLVED } from "../support/cubes.js";
import { holdBack, host, openHost } from "../support/widget.js";

const status = (page) => page.locator('[part="status"][aria-live]');

test('a flag that is "false" is off, as an attribute or a property', async ({ page }) => {
  const flags = ["autoplay", "loop", "demo", "hints", "letters", "arrow", "turnable"];
  const written = flags.map((flag) => `${flag}="false"`).join(" ");
  await host(page, `<quarter-turn alg="R" ${written}></quarter-turn>`);
  const acts = () => page.evaluate(() => [first.playing, first.length, first.press("r")]);
  expect(await acts()).toEqual([false, 1, false]);
  for (const flag of flags) {
    const seen = await page.evaluate(
      (flag) => [
        first[flag],
        ...[true, "false", "", false].map((value) => Object.assign(first, { [flag]: value })[flag]),
      ],
      flag,
    );
    expect(seen, flag).toEqual([false, true, false, true, false]);
  }
});

test("under Trusted Types the solver loads and solves", async ({ page }) => {
  await host(page, '<quarter-turn controls="solver" setup="R U" speed="500"></quarter-turn>', {
    "content-security-policy": "require-trusted-types-for 'script'; trusted-types quarterturn",
  });
  await button(page, "Solve").click();
  await expectCube(page, SOLVED);
});

test("going in and out of the solver keeps no nodes", async ({ page, context }) => {
  await host(page, "<quarter-turn></quarter-turn>");
  const devtools = await context.newCDPSession(page);
  const nodesAfter = async (visits) => {
    await page.evaluate(async (visits) => {
      for (let visit = 0; visit < 2 * visits; visit++) {
        first.controls = visit % 2 ? "player" : "solver";
        await first.ready;
        await new Promise(requestAnimationFrame);
      }
    }, visits);
    await devtools.send("HeapProfiler.collectGarbage");
    return (await devtools.send("Memory.getDOMCounters")).nodes;
  };
  const before = await nodesAfter(2);
  await expect.poll(() => nodesAfter(5)).toBeLessThanOrEqual(before);
});

test("a widget says that it is loading, in the host's words, until it has", async ({ page }) => {
  const release = await holdBack(page, "**/quarterturn-widget.wasm");
  await openHost(page, `<quarter-turn labels='{"Loading…": "Lädt…"}'></quarter-turn>`);
  await expect(status(page)).toHaveText("Lädt…");
  await expect(page.getByText("Lädt…")).toBeInViewport();
  release();
  await expect(status(page)).toBeEmpty();
});

for (const name of ["Scramble", "Solve"]) {
  test(`${name} says that the solver is loading, however often it is pressed`, async ({ page }) => {
    const release = await holdBack(page, "**/quarterturn-solver.wasm");
    await host(page, '<quarter-turn controls="solver" setup="R"></quarter-turn>');
    await button(page, name).dblclick();
    await expect(status(page)).toHaveText("Loading the solver…");
    release();
    await expect(status(page)).toBeEmpty();
  });
}

for (const [cause, recover] of Object.entries({
  "another widget has loaded": () => document.body.append(document.createElement("quarter-turn")),
  "the network is back": () => dispatchEvent(new Event("online")),
})) {
  test(`a widget that could not load starts once ${cause}`, async ({ page }) => {
    await page.route("**/quarterturn-widget.wasm", (route) => route.abort(), { times: 1 });
    await openHost(page, '<quarter-turn alg="R U"></quarter-turn>');
    await expect(page.getByRole("alert")).toContainText("Could not load");
    await page.evaluate(recover);
    await expect(cube(page).getByRole("group", { name: "Moves" })).toHaveText("R U");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a solver that could not load is forgiven when it has", async ({ page }) => {
  await page.route("**/quarterturn-solver.wasm", (route) => route.abort());
  await host(page, '<quarter-turn controls="solver"></quarter-turn>');
  await button(page, "Solve").click();
  await expect(page.getByRole("alert")).toContainText("Could not load");
  await page.unrouteAll();
  await page.evaluate(() => first.solve());
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await read(page, "facelets")).toBe(SOLVED);
});
