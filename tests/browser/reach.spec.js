// What the user needs next is on screen, and a finger or a key does what was meant.

import { expect } from "@playwright/test";
import {
  after,
  afterDoubleTap,
  button,
  cube,
  difference,
  enter,
  enterByHand,
  expectCube,
  openApp,
  picture,
  read,
  sticker,
  swipe,
} from "../support/app.js";
import { MIXED, SOLVED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";
import { openLearn } from "../support/learn.js";

async function expectWhollyInView(...targets) {
  for (const target of targets) await expect(target).toBeInViewport({ ratio: 1 });
}

async function doubleTap(page, target) {
  const device = await page.context().newCDPSession(page);
  const { x, y } = await target.boundingBox();
  // The times are given, so that a slow machine does not pull the taps apart.
  const now = Date.now() / 1000;
  for (const [at, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + 20, y: y + 20 }] : [];
    await device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: now + 0.06 * at,
    });
  }
  await afterDoubleTap(page);
}

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [844, 390],
]) {
  test.describe(`on a ${width}×${height} phone`, () => {
    test.use({
      viewport: { width, height },
      hasTouch: true,
      isMobile: true,
      reducedMotion: "reduce",
    });

    test("the steps fit, and so does guided entry, for someone lost too", async ({ page }) => {
      const expectGuideInView = () =>
        expectWhollyInView(
          cube(page),
          page.locator(".guide"),
          page.locator(".palette"),
          page.locator('.editor [data-face="F"]'),
          button(page, "Next face"),
        );
      await openApp(page);
      await expectWhollyInView(button(page, "Enter my cube"));
      await enterByHand(page);
      await expectGuideInView();
      await button(page, "Whole net").click();
      await enter(page, MIXED);
      await button(page, "Step by step").click();
      await expectWhollyInView(
        cube(page),
        button(page, "Next move"),
        button(page, "I’m lost"),
        page.getByText(/^Keep the/),
      );
      await button(page, "I’m lost").click();
      await page.getByRole("button", { name: "Guided entry" }).click();
      await expectGuideInView();
    });

    test("a practice's cube, hint and turns fit together", async ({ page }) => {
      await openLearn(page, "second-layer/practice");
      const hint = page.getByRole("button", { name: "Hint" });
      for (let hints = 0; hints < 3; hints++) await hint.click();
      await expectWhollyInView(cube(page), page.locator(".hints"), page.locator(".pad"), hint);
      for (const turn of await page.locator(".pad button").all()) {
        const { width, height } = await turn.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
    });
  });
}

test.describe("by touch", () => {
  test.use({
    viewport: { width: 390, height: 700 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: "reduce",
  });

  test("a swipe on the net scrolls, and paints nothing", async ({ page }) => {
    await openApp(page);
    await page.evaluate(() => scrollTo(0, 150));
    await swipe(page, sticker(page, 22), [
      [30, 0],
      [70, 0],
    ]);
    await swipe(page, sticker(page, 22), [
      [0, -30],
      [0, -70],
      [0, -71],
    ]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(150);
    await expectCube(page, SOLVED);
  });

  test("a double tap skips no face and no move", async ({ page }) => {
    await openApp(page);
    await doubleTap(page, button(page, "Enter my cube"));
    await button(page, "Face by face").click();
    await afterDoubleTap(page);
    await doubleTap(page, button(page, "Next face"));
    await expect(page.locator(".guide")).toContainText("2/6");
    await button(page, "Whole net").click();
    await enter(page, MIXED);
    await button(page, "Step by step").click();
    await afterDoubleTap(page);
    await doubleTap(page, button(page, "Next move"));
    await expect(page.getByText("Move 2 of")).toBeVisible();
  });

  test("a sideways swipe leaves the embedded solver's solution alone, and undo brings it back", async ({
    page,
  }) => {
    await page.goto("embed.html");
    const solver = page.locator('quarter-turn[controls="solver"]');
    await solver.scrollIntoViewIfNeeded();
    const state = () => solver.evaluate(({ alg, index, facelets }) => ({ alg, index, facelets }));
    await solver.evaluate(async (element) => {
      element.setup = "R U F";
      await element.solve();
      element.seek(1);
    });
    const before = await state();
    for (const target of [solver.locator("canvas"), solver.locator('[data-sticker="22"]')])
      await swipe(page, target, [
        [30, 0],
        [70, 0],
      ]);
    expect(await state()).toEqual(before);
    await solver.locator('[data-sticker="22"]').tap();
    expect((await state()).alg).toBe("");
    await button(solver, "Undo").tap();
    expect(await state()).toEqual(before);
  });

  test("the optimal solver takes the small table unless it is asked for more", async ({ page }) => {
    await page.goto("performance.html");
    await expect(page.getByRole("combobox", { name: "Table" })).toHaveValue("32");
    await page.getByRole("combobox", { name: "Table" }).selectOption("240");
    await expect(page.getByText("may close this tab")).toBeVisible();
    const prepared = page.evaluate(async () => (await import("./quarterturn.js")).prepare());
    expect(await prepared).toEqual({ tableMB: 32 });
  });

  test("a screen lock that was refused is asked for again", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.wakeLock.request = async () => {
        if (!window.mayWake) throw new DOMException("", "NotAllowedError");
        window.isAwake = true;
        return { release() {} };
      };
    });
    await openApp(page);
    await enter(page, "R U");
    await button(page, "Step by step").click();
    await button(page, "Next move").waitFor();
    await page.evaluate("mayWake = true");
    await button(page, "Next move").click();
    expect(await page.evaluate("window.isAwake")).toBe(true);
  });
});

test("the move being played stays in view to the end", async ({ page }) => {
  await openApp(page);
  await enter(page, MIXED);
  await button(page, "Solve").click();
  await button(page, "Pause").click();
  const length = await read(page, "length");
  for (const share of [0.3, 0.7, 0.9, 1]) {
    await cube(page).evaluate((element, index) => element.seek(index), Math.round(share * length));
    await expectWhollyInView(page.locator('.moves [aria-current="true"]'));
  }
});

test("Space pauses after a click on Solve, and keys turn after a click on Undo", async ({
  page,
}) => {
  await openApp(page);
  await enter(page, MIXED);
  await button(page, "Solve").click();
  await expect.poll(() => read(page, "index")).toBeGreaterThan(0);
  await page.keyboard.press("Space");
  expect([await read(page, "playing"), (await read(page, "index")) > 0]).toEqual([false, true]);
  const paused = await read(page, "facelets");
  await button(page, "Blank").click();
  await button(page, "Undo").click();
  await page.keyboard.press("r");
  await expectCube(page, await after(page, "R", paused));
});

test("step by step, Space makes one move, and a dragged view comes back", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openApp(page);
  await enter(page, MIXED);
  await button(page, "Step by step").click();
  await button(page, "Next move").waitFor();
  await expect.poll(async () => new Set(await picture(cube(page))).size).toBeGreaterThan(5);
  await page.waitForTimeout(300);
  const front = await picture(cube(page));
  const offFront = async () => difference(front, await picture(cube(page)));
  await cube(page).hover();
  await page.mouse.down();
  await page.mouse.move(100, 300, { steps: 3 });
  await expect.poll(offFront).toBeGreaterThan(50);
  await page.mouse.up();
  await expect.poll(offFront).toBeLessThan(5);
  for (const key of ["Space", "End"]) await page.keyboard.press(key);
  await expect(page.getByText("Move 2 of")).toBeVisible();
  expect(await read(page, "playing")).toBe(false);
});

test("a failure to load goes once loading works, and #top is no link", async ({ page }) => {
  await page.route("**/quarterturn-solver.wasm", (route) => route.fulfill({ status: 404 }));
  await openApp(page, "./#top");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Scramble").click();
  await expect(page.getByRole("alert")).toContainText("Could not load");
  await page.unrouteAll();
  await button(page, "Scramble").click();
  await expect(page.getByText("To mix a real cube")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the header keeps to one line on the narrowest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("learn.html");
  expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(2 * 44);
});

test("with text at twice the size, no page scrolls sideways", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const expectToFit = async (what) => {
    const overflow = await page.evaluate(() => {
      const all = [...document.querySelectorAll("body *")];
      const sizes = all.map((element) => Number.parseFloat(getComputedStyle(element).fontSize));
      for (const [at, { style }] of all.entries()) style.fontSize = `${2 * sizes[at]}px`;
      const overflow = document.documentElement.scrollWidth - innerWidth;
      for (const { style } of all) style.fontSize = "";
      return overflow;
    });
    expect.soft(overflow, what).toBeLessThanOrEqual(0);
  };
  await openApp(page);
  await enter(page, MIXED);
  await page.getByText("Options").click();
  for (const name of [
    "Enter my cube",
    "Face by face",
    "Whole net",
    "Solve",
    "Pause",
    "Step by step",
    "I’m lost",
  ]) {
    await expectToFit(`before ${name}`);
    await button(page, name).click();
  }
  for (const name of ["learn", "pll", "analyse", "circuit", "embed", "performance"]) {
    await page.goto(`${name}.html`, { waitUntil: "networkidle" });
    await expectToFit(name);
  }
});
