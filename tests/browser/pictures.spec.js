// Flat views, the back view, PNGs, and what the pages save.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import {
  button,
  cube,
  difference,
  enter,
  expectAccessible,
  openApp,
  picture,
  read,
} from "../support/app.js";
import { test } from "../support/fixtures.js";
import { host } from "../support/widget.js";

const png = async (page, options, nth = 0) =>
  PNG.sync.read(
    Buffer.from(
      await page
        .locator("quarter-turn")
        .nth(nth)
        .evaluate(
          async (it, options) => [
            ...new Uint8Array(await (await it.toBlob(options)).arrayBuffer()),
          ],
          options,
        ),
    ),
  );

/** The strongest of red, green and blue at a point, which is given in shares of the picture. */
function hueAt({ data, width, height }, x, y) {
  const at = 4 * (Math.floor(y * height) * width + Math.floor(x * width));
  const rgb = [...data.subarray(at, at + 3)];
  return data[at + 3] ? "rgb"[rgb.indexOf(Math.max(...rgb))] : "clear";
}

test("a page of flat views opens no WebGL context, not even for a PNG", async ({ page }) => {
  await page.addInitScript(() => {
    window.contexts = [];
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const { getContext } = prototype;
      prototype.getContext = function (kind, ...rest) {
        contexts.push(kind);
        return getContext.call(this, kind, ...rest);
      };
    }
  });
  await host(
    page,
    `<quarter-turn view="net" alg="R U" autoplay></quarter-turn>
     <quarter-turn view="TOP" setup="x" arrows="UF-UB"></quarter-turn>`,
  );
  await expect.poll(() => read(page, "index")).toBe(2);
  const top = await png(page, { width: 200 }, 1);
  expect([top.width, top.height, hueAt(top, 0.25, 0.5)]).toEqual([200, 200, "g"]);
  expect(await page.evaluate(() => contexts)).not.toContain("webgl2");
});

test("a PNG is of what is shown, on screen or not, and a bad size is refused", async ({ page }) => {
  await host(page, '<quarter-turn view="back" camera="0 0" alg="y" hidden></quarter-turn>');
  const hues = (it) => [0.01, 0.25, 0.75].map((x) => hueAt(it, x, 0.5));
  const before = await png(page);
  expect([before.width, before.height, ...hues(before)]).toEqual([1024, 512, "clear", "g", "b"]);
  await page.evaluate(() => first.seek(1));
  expect(hues(await png(page, { height: 100 }))).toEqual(["clear", "r", "r"]);
  const refusal = page.evaluate(() => first.toBlob({ width: 1e6 }).catch(({ code }) => code));
  expect(await refusal).toBe("bad-option");
});

test("a drag on the hidden side turns a layer of that side", async ({ page }) => {
  await host(
    page,
    '<quarter-turn view="back" camera="0 0" controls="none" turnable></quarter-turn>',
  );
  const before = await picture(cube(page));
  const { x, y, width, height } = await cube(page).boundingBox();
  await page.mouse.move(x + 0.75 * width, y + 0.28 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.62 * width, y + 0.28 * height, { steps: 4 });
  await page.mouse.up();
  await expect(cube(page)).toHaveAttribute("setup", "U");
  await expect.poll(async () => difference(before, await picture(cube(page)))).toBeGreaterThan(10);
});

test("an expanded solve is seen whole, and the widget can fill the screen", async ({ page }) => {
  await host(page, `<quarter-turn expanded alg="${"R U R' U' // a pair\n".repeat(90)}">`);
  const list = page.getByRole("group", { name: "Moves" });
  await expect(list.locator("[data-move]")).toHaveCount(360);
  expect(await list.evaluate((it) => it.scrollHeight - it.clientHeight)).toBeLessThan(4);
  const isFull = () => cube(page).evaluate((it) => it.matches(":fullscreen"));
  for (const expected of [true, false]) {
    await button(page, "Full screen").click();
    await expect.poll(isFull).toBe(expected);
  }
});

async function saved(page, form) {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: RegExp(`^${form}`) }).click();
  const file = await downloading;
  await expect(page.locator("#save-status")).toContainText(file.suggestedFilename());
  return readFileSync(await file.path());
}

test("the app prints a solution move by move, and is then itself again", async ({ page }) => {
  await page.addInitScript(() => Object.assign(window, { print: () => (window.printed = true) }));
  await openApp(page);
  await button(page, "Save or print").click();
  await expect(page.getByRole("button", { name: /^Print/ })).toBeDisabled();
  expect(PNG.sync.read(await saved(page, "Picture")).width).toBe(1024);
  await expectAccessible(page);
  await button(page, "Close").click();

  await enter(page, "R U F");
  await button(page, "Solve").click();
  await button(page, "Pause").click();
  await button(page, "Save or print").click();
  const place = await read(page, "index");
  await page.getByRole("button", { name: /^Print/ }).click();
  await page.waitForFunction(() => window.printed);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#printout li")).toHaveText((await read(page, "alg")).split(" "));
  await expect(page.locator("#printout li img").last()).toBeVisible();
  await expect(page.locator("main")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.locator("main")).toBeVisible();
  expect(await read(page, "index")).toBe(place);
});

test("the Embed page saves a drawing and a video, which closing stops", async ({ page }) => {
  await page.goto("embed.html");
  await page.getByLabel("Moves to play").fill("(R U)500");
  await button(page, "Save or print").click();
  await page.getByRole("button", { name: /^Print/ }).click();
  await expect(page.locator("#save-status")).toContainText("There are 1000 moves");
  await page.getByRole("button", { name: /^Video/ }).click();
  await expect(page.locator("#studio > canvas")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator("#studio > *")).toHaveCount(0);

  await page.getByLabel("Moves to play").fill("R U");
  await button(page, "Save or print").click();
  expect(String(await saved(page, "Drawing"))).toMatch(/^<svg .*<\/svg>$/);
  const bytes = [...(await saved(page, "Video"))];
  // Its first frame is of the case, and its last of the solved cube.
  const [start, end] = await page.evaluate(async (bytes) => {
    const src = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
    const video = Object.assign(document.createElement("video"), { src, muted: true });
    const pen = new OffscreenCanvas(30, 30).getContext("2d");
    const frameAt = async (type) => {
      await new Promise((resolve) => video.addEventListener(type, resolve));
      pen.drawImage(video, 0, 0, 30, 30);
      return [...pen.getImageData(0, 0, 30, 30).data].map((it) => it >> 7);
    };
    return Promise.all([frameAt("playing"), frameAt("ended"), video.play()]);
  }, bytes);
  expect(difference(start, end)).toBeGreaterThan(40);
});
