import { expect } from "@playwright/test";
import { button, enter, expectCube, openApp, read, sticker, swatch } from "../support/app.js";
import { MIXED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";
import { expectToFitLargeText } from "../support/large-text.js";
import { holdBack } from "../support/widget.js";

const snippet = (page) => page.locator("#snippet");

/** Puts the snippet in a narrow column of another page, which must not shift as it loads. */
async function paste(page) {
  const body = `<!doctype html><div style="width:400px">${await snippet(page).textContent()}</div><p>Below</p>`;
  const release = await holdBack(page, "**/quarterturn.js");
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("host.html", { waitUntil: "commit" });
  const before = await page.getByText("Below").boundingBox();
  release();
  await page.evaluate(() => customElements.whenDefined("quarter-turn"));
  await read(page, "ready");
  expect(await page.getByText("Below").boundingBox()).toEqual(before);
}

test("Embed this writes a snippet that shows the same cube and moves, without shifting its page", async ({
  page,
}) => {
  await openApp(page);
  await enter(page, MIXED);
  await button(page, "Solve").click();
  await button(page, "Pause").click();
  const alg = await read(page, "alg");
  await button(page, "Embed this").click();
  await expect(snippet(page)).toContainText(alg);
  await page.getByLabel("View").selectOption("both");
  await paste(page);
  await expectCube(page, MIXED);
  expect([await read(page, "alg"), await read(page, "view")]).toEqual([alg, "both"]);
});

test("Embed this brings a big cube's size, and the cube gives way to another", async ({ page }) => {
  await openApp(page);
  await page.getByRole("combobox", { name: "Bigger cubes" }).selectOption("5x5x5");
  await button(page, "Embed this").click();
  await expect(page.locator('[name="size"]')).toHaveValue("5");
  await page.locator('[name="size"]').selectOption("4");
  await expectCube(page, [..."URFDLB"].map((face) => face.repeat(16)).join(""));
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("every example on the Embed page works", async ({ page }) => {
  await page.goto("embed.html");
  const lengths = await page
    .locator("quarter-turn")
    .evaluateAll((all) => Promise.all(all.map((each) => each.ready.then(() => each.length))));
  expect(lengths).toEqual([7, 7, 7, 7, 8, 0]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the snippet has what was painted, turned and orbited in the preview", async ({ page }) => {
  await page.goto("embed.html");
  await page.getByLabel("Controls").selectOption("solver");
  await swatch(page, "D").first().check();
  await sticker(page, 0).first().click();
  await page.locator("#preview").getByRole("img", { name: "Cube" }).press("r");
  await page.keyboard.press("ArrowLeft");
  await expect(snippet(page)).toContainText('camera="62 26"');
  const facelets = await read(page, "facelets");
  await page.getByLabel("Letters").check();
  await expectCube(page, facelets);
  await paste(page);
  await expectCube(page, facelets);
  expect([facelets[0], await read(page, "setup"), await read(page, "angles")]).toEqual([
    "D",
    "R",
    [62, 26],
  ]);
});

test("a cube that was painted in the preview gives way to another size", async ({ page }) => {
  await page.goto("embed.html");
  await page.getByLabel("Controls").selectOption("solver");
  await sticker(page, 9).first().click();
  await page.locator('[name="size"]').selectOption("2");
  await expectCube(page, "UUUURRRRFFFFDDDDLLLLBBBB");
});

for (const link of ["", `#stickers=${MIXED}&alg=R`]) {
  test(`after Back, the form and the snippet are as they were left ${link}`, async ({ page }) => {
    await page.goto(`embed.html${link}`);
    await page.getByLabel("Moves to play").fill("F2 D");
    await page.getByLabel("Loop").check();
    const before = await snippet(page).textContent();
    await page.getByRole("link", { name: "Algorithms" }).click();
    await page.goBack();
    await expect(page.getByLabel("Moves to play")).toHaveValue("F2 D");
    await expect(snippet(page)).toHaveText(before);
    expect(await read(page, "loop")).toBe(true);
  });
}

test("Copied goes when the snippet is no longer what was copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await page.goto("embed.html");
  await button(page, "Copy the snippet").click();
  await expect(page.locator("#copied")).toHaveText("Copied.");
  await page.getByLabel("Loop").check();
  await expect(page.locator("#copied")).toBeEmpty();
});

test("the Embed page fits a phone with large text", async ({ page }) => {
  await page.goto("embed.html");
  await expectToFitLargeText(page);
});
