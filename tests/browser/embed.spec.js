import { expect } from "@playwright/test";
import { button, enter, expectCube, openApp, read } from "../support/app.js";
import { MIXED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";

test("Embed this writes a snippet that shows the same cube and moves, without shifting its page", async ({
  page,
}) => {
  await openApp(page);
  await enter(page, MIXED);
  await button(page, "Solve").click();
  await button(page, "Pause").click();
  const alg = await read(page, "alg");
  await button(page, "Embed this").click();
  await page.getByLabel("View").selectOption("both");
  const snippet = await page.locator("#snippet").textContent();

  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/quarterturn.js", (route) => held.then(() => route.continue()));
  await page.route("**/host.html", (route) =>
    route.fulfill({ contentType: "text/html", body: `<!doctype html>${snippet}<p>Below</p>` }),
  );
  await page.goto("host.html", { waitUntil: "commit" });
  const before = await page.getByText("Below").boundingBox();
  release();
  await expectCube(page, MIXED);
  expect([await read(page, "alg"), await read(page, "view")]).toEqual([alg, "both"]);
  expect(await page.getByText("Below").boundingBox()).toEqual(before);
});

test("every example on the Embed page works", async ({ page }) => {
  await page.goto("embed.html");
  const lengths = await page
    .locator("quarter-turn")
    .evaluateAll((all) => Promise.all(all.map((each) => each.ready.then(() => each.length))));
  expect(lengths).toEqual([7, 7, 7, 7, 8, 0]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
