// The widget in the space that a host gives it.

import { expect, test } from "@playwright/test";
import { button, cube, sticker, swatch } from "../support/app.js";
import { host } from "../support/widget.js";

const inColumn = (width, style = "") =>
  `<body style="margin:0"><div style="max-width:${width}px">
    <quarter-turn controls="solver" style="${style}"></quarter-turn></div>`;

/** How much of the solver's panel is hidden, down and across. */
const cutOff = (page) =>
  page
    .locator(".solver")
    .evaluate((panel) => [
      panel.scrollHeight - panel.clientHeight,
      panel.scrollWidth - panel.clientWidth,
    ]);

for (const [width, height, column] of [
  [1280, 800, 320],
  [1280, 800, 440],
  [1280, 800, 559],
  [1280, 800, 560],
  [1280, 800, 720],
  [390, 844, 358],
  [320, 568, 320],
  [568, 320, 536],
  [844, 390, 812],
]) {
  test(`the solver is whole in ${column} px of ${width} × ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const filler = '<p style="height:100vh"></p>';
    await host(page, filler + inColumn(column) + filler);
    await cube(page).scrollIntoViewIfNeeded();
    const box = await cube(page).boundingBox();
    expect(await cutOff(page)).toEqual([0, 0]);
    expect((await page.locator("canvas").boundingBox()).height).toBeGreaterThan(180);

    await swatch(page, "R").check();
    await sticker(page, 0).click();
    for (const atTop of [true, false]) {
      await button(page, "Solve").evaluate((solve, atTop) => solve.scrollIntoView(atTop), atTop);
      await button(page, "Solve").click();
      await expect(page.locator(".diagnosis")).toBeInViewport({ ratio: 0.99 });
    }
    await page.getByRole("button", { name: /top left sticker/ }).click();

    await page.getByRole("button", { name: "Guided entry" }).click();
    await button(page, "Next face").click();
    expect(await cutOff(page)).toEqual([0, 0]);
    // A face is entered without scrolling.
    const words = await page.locator(".guide").boundingBox();
    const next = await button(page, "Next face").boundingBox();
    expect(next.y + next.height - words.y).toBeLessThanOrEqual(height);
    expect(await cube(page).boundingBox()).toMatchObject({ width: box.width, height: box.height });
  });
}

for (const column of [320, 720]) {
  test(`the editor's notes neither move the net nor overflow, in ${column} px`, async ({
    page,
  }) => {
    await host(page, inColumn(column));
    const net = page.getByRole("group", { name: "The cube unfolded" });
    const expectSteady = async (note) => {
      await expect(note).toBeInViewport({ ratio: 0.99 });
      expect([await net.boundingBox(), await cutOff(page)]).toEqual([before, [0, 0]]);
    };
    const before = await net.boundingBox();
    await page.getByRole("radio", { name: "Eraser" }).check();
    await sticker(page, 0).click();
    await expectSteady(button(page, "Fill in the rest"));
    await button(page, "Fill in the rest").click();
    await expectSteady(button(page, "They match"));
  });
}

test("a solver keeps the height and padding that its host gives it", async ({ page }) => {
  await host(page, inColumn(500, "width:480px;height:500px;padding:10px"));
  expect(await page.locator(".widget").boundingBox()).toEqual({
    x: 10,
    y: 10,
    width: 480,
    height: 500,
  });
  expect(await cutOff(page)).toEqual([0, 0]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});

test("what scrolls is centred only while it fits, or Safari hides its start", async ({ page }) => {
  await host(page, '<quarter-turn controls="solver" alg="R"></quarter-turn>');
  const alignments = await page.locator(".widget *").evaluateAll((all) =>
    all
      .map((each) => getComputedStyle(each))
      .filter(({ overflowY }) => overflowY === "auto")
      .flatMap(({ alignContent, justifyContent }) => [alignContent, justifyContent]),
  );
  expect(alignments.filter((value) => /center|end/.test(value))).toEqual(["safe center"]);
});

test("in a narrow column, guided entry keeps Next face in view, and a host's words", async ({
  page,
}) => {
  const labels = {
    "Guided entry, face by face": "Geführt",
    "Hold the cube with any face towards you.": "Halte den Würfel.",
    "Turn the whole cube to the left.": "Dreh ihn nach links.",
    "Next face": "Weiter",
  };
  await host(
    page,
    `<quarter-turn controls="solver" style="width:240px" labels='${JSON.stringify(labels)}'></quarter-turn>`,
  );
  await button(page, "Geführt").click();
  await expect(page.locator(".guide p")).toHaveText("Halte den Würfel.");
  await expect(button(page, "Weiter")).toBeInViewport({ ratio: 1 });
  await button(page, "Weiter").click();
  await expect(page.locator(".guide p")).toHaveText("Dreh ihn nach links.");
});
