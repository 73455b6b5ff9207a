import { expect } from "@playwright/test";
import {
  after,
  afterDoubleTap,
  box,
  button,
  cube,
  enter,
  expectCube,
  openApp,
  PHONE,
  pasted,
  read,
  sticker,
  swatch,
  tapNext,
  understood,
} from "../support/app.js";
import { MIXED, SOLVED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

test("by touch alone, a cube entered with one face upside down gets solved", async ({ page }) => {
  test.slow();
  const { typed, repair: real } = pasted("back face entered upside down");
  await openApp(page);
  await button(page, "Enter my cube").tap();
  await button(page, "Face by face").tap();
  await afterDoubleTap(page);
  for (const face of "FRBLUD") {
    const first = 9 * "URFDLB".indexOf(face);
    await expect(sticker(page, first)).toBeInViewport();
    await expect(page.locator(".guide")).toContainText("towards you");
    for (let at = first; at < first + 9; at++) {
      await swatch(page, typed[at]).tap();
      await sticker(page, at).tap();
    }
    await button(page, face === "D" ? "Done" : "Next face").tap();
    await afterDoubleTap(page);
  }
  await expect(page.getByRole("alert")).toContainText("No corner has");
  await button(page, "The back face was entered upside down.").tap();
  await afterDoubleTap(page);
  await button(page, "Solve").tap();
  await afterDoubleTap(page);
  await button(page, "Step by step").tap();

  const made = [];
  const instruction = page.locator(".instruction p");
  await instruction.waitFor();
  let wasWarned = false;
  for (const _ of Array(await read(page, "length"))) {
    made.push(understood(await instruction.textContent()));
    wasWarned ||= await page.getByText("will look broken").isVisible();
    await tapNext(page);
  }
  await expect(instruction).toContainText("solved");
  await expect(cube(page)).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Next move")).toBeInViewport({ ratio: 1 });
  expect(await after(page, made.join(" "), real)).toBe(SOLVED);
  expect(wasWarned).toBe(true);
});

test("someone lost corrects the cube and goes on, and a reload keeps their place", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      window.isAwake = true;
      return { release: () => delete window.isAwake };
    };
  });
  await openApp(page);
  await enter(page, MIXED);
  await button(page, "Step by step").tap();
  await tapNext(page);
  await tapNext(page);
  await button(page, "Replay").tap();
  const place = await read(page, "facelets");
  await page.reload();
  await expect(page.getByText("Move 3 of")).toBeVisible();
  await expectCube(page, place);
  expect(await page.evaluate(() => window.isAwake)).toBe(true);

  await button(page, "I’m lost").tap();
  await expectCube(page, place);
  await enter(page, await after(page, "R", place));
  await button(page, "Solve").tap();
  await expect(page.getByText("Move 1 of")).toBeVisible();
  await cube(page).evaluate((element) => element.seek(Number.POSITIVE_INFINITY));
  await expectCube(page, SOLVED);
});

test("a shared link opens the same cube, solution and move", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openApp(page);
  await enter(page, MIXED);
  await button(page, "Solve").tap();
  await page.locator(".moves button").nth(4).tap();
  const [alg, facelets] = [await read(page, "alg"), await read(page, "facelets")];
  const copied = async (name) => {
    await button(page, name).tap();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect([await copied("Copy moves"), await copied("Copy stickers")]).toEqual([alg, MIXED]);
  const link = await copied("Share link");
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await openApp(page, link);
  await expectCube(page, facelets);
  expect(await read(page, "alg")).toBe(alg);
});

const troubles = {
  "a damaged link": [() => {}, "./#v=1&cube=UUUR%", /link.*damaged/],
  "corrupt storage": [
    () => localStorage.setItem("quarterturn", "{\u0000"),
    "./",
    /saved cube.*damaged/,
  ],
  "full storage": [
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    },
    "./",
    /storage is full/,
  ],
  "blocked storage": [
    () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("", "SecurityError");
        },
      }),
    "./",
    /storage is blocked/,
  ],
};
for (const [trouble, [cause, address, message]] of Object.entries(troubles)) {
  test(`${trouble} gets a message and a working page`, async ({ page }) => {
    await page.addInitScript(cause);
    await openApp(page, address);
    await expect(page.getByRole("alert")).toContainText(message);
    await box(page).fill("R");
    await button(page, "Solve").tap();
    await expect.poll(() => read(page, "alg")).toBe("R'");
  });
}

const files = ["app.js", "app.wasm", "quarterturn.js", "quarterturn-widget.wasm", "pll.js"];
for (const file of files) {
  test(`the page names ${file} when it fails to load`, async ({ page }) => {
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    await page.goto(file === "pll.js" ? "pll.html" : "./");
    await expect(page.getByRole("alert").first()).toContainText(file);
  });
}

test("a tab that is left behind says so, and a new tab opens at the later place", async ({
  page,
  context,
}) => {
  await openApp(page);
  await enter(page, "R U F D L");
  await button(page, "Step by step").click();
  await button(page, "Next move").click();
  const second = await context.newPage();
  await openApp(second);
  for (const key of ["Space", "Space", "Control+z", "Space"]) await second.keyboard.press(key);
  await expect(second.getByText("Move 4 of")).toBeVisible();
  await expect(page.getByText("followed moves in another tab").first()).toBeVisible();
  await expect(button(page, "Next move")).toHaveCount(0);
  await second.close();

  await openApp(page);
  const third = await context.newPage();
  await openApp(third);
  await expect(third.getByText("Move 4 of")).toBeVisible();
  await button(page, "Go to where that tab is").click();
  await expect(page.getByText("Move 4 of")).toBeVisible();
  await expect(button(page, "Next move")).toBeFocused();
});
