// The widget's pictures: on paper, and when the graphics card lets it down.

import { inflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { button, cube, difference, picture } from "../support/app.js";
import { events, host } from "../support/widget.js";

/** Lists the page's WebGL requests in `contexts`. While `card` says so, each is refused or soon lost. */
async function withCard(page, card) {
  await page.addInitScript((card) => {
    Object.assign(window, { card, contexts: [] });
    window.lose = (gl) =>
      WebGL2RenderingContext.prototype.getExtension.call(gl, "WEBGL_lose_context").loseContext();
    for (const { prototype } of [OffscreenCanvas, HTMLCanvasElement]) {
      const { getContext } = prototype;
      prototype.getContext = function (type, ...rest) {
        if (type !== "webgl2") return getContext.call(this, type, ...rest);
        const gl = window.card === "refuses" ? null : getContext.call(this, type, ...rest);
        contexts.push(gl);
        if (window.card === "loses") queueMicrotask(() => lose(gl));
        return gl;
      };
    }
  }, card);
}

const requests = (page) => page.evaluate(() => contexts.length);
const colors = async (page) => new Set(await picture(cube(page))).size;

test("forty widgets share one context, start no worker, and recover when it is lost", async ({
  page,
}) => {
  await withCard(page, "works");
  await host(page, '<quarter-turn style="width:80px"></quarter-turn>'.repeat(40));
  await expect.poll(async () => (await events(page, "frame")).length).toBeGreaterThanOrEqual(40);
  expect([await requests(page), page.workers().length]).toEqual([1, 0]);
  for (const setup of ["R", "F"]) {
    const before = await picture(cube(page));
    await page.evaluate((setup) => {
      lose(contexts.at(-1));
      first.setup = setup;
    }, setup);
    await expect
      .poll(async () => difference(before, await picture(cube(page))))
      .toBeGreaterThan(20);
  }
});

test("without WebGL2 the net plays the moves, until it is to be had again", async ({ page }) => {
  await withCard(page, "refuses");
  await host(page, '<quarter-turn alg="R"></quarter-turn>');
  await expect(page.locator('[data-sticker="2"]')).toHaveAttribute("fill", "#f7f7f4");
  await button(page, "Play").click();
  await expect(page.locator('[data-sticker="2"]')).toHaveAttribute("fill", "#14a84f");
  await page.evaluate(() => Object.assign(window, { card: "works" }));
  await expect(page.locator("[data-sticker]")).toHaveCount(0, { timeout: 40_000 });
  await expect.poll(() => colors(page)).toBeGreaterThan(3);
});

test("if every context is lost, the net takes over until the user comes back", async ({ page }) => {
  await page.clock.install();
  await withCard(page, "loses");
  await host(page, "<quarter-turn></quarter-turn>");
  // A loss is reported in real time, so the clock must wait for each.
  for (let round = 0; round < 12; round++) {
    await page.waitForTimeout(100);
    await page.clock.fastForward(30_000);
  }
  expect(await requests(page)).toBe(6);
  await expect(page.locator("[data-sticker]")).toHaveCount(54);
  await page.evaluate(() => {
    window.card = "works";
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(page.locator("[data-sticker]")).toHaveCount(0);
  await expect.poll(() => colors(page)).toBeGreaterThan(3);
});

test("a canvas that the browser has wiped is drawn again", async ({ page }) => {
  await host(page, "<quarter-turn></quarter-turn>");
  const before = await picture(cube(page));
  await page.locator("canvas").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await expect.poll(() => picture(cube(page))).toEqual(before);
});

/** How many shapes a PDF fills in pure red. */
function redShapes(pdf) {
  const streams = pdf.toString("latin1").matchAll(/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs);
  const drawing = [...streams].map(([, bytes]) => inflateSync(Buffer.from(bytes, "latin1")));
  const inRed = drawing.join("").matchAll(/1 0 0 rg\n(.*?)(?= rg\n|$)/gs);
  return [...inRed].flatMap(([, shapes]) => shapes.match(/^f\*?$/gm) ?? []).length;
}

for (const [view, reds] of [
  ["top", 3],
  ["net", 9],
]) {
  test(`view="${view}" is printed in colour, even if it was never seen`, async ({ page }) => {
    const widget = `<quarter-turn view="${view}" controls="none" style="width:80px"
      colors="white red green yellow orange blue"></quarter-turn>`;
    await host(page, `${widget.repeat(16)}<p style="height:200vh"></p>${widget}`);
    expect(redShapes(await page.pdf())).toBe(17 * reds);
  });
}
