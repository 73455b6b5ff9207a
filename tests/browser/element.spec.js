import { expect } from "@playwright/test";
import {
  after,
  button,
  cube,
  difference,
  expectCube,
  picture,
  read,
  sticker,
  swatch,
} from "../support/app.js";
import { MIXED, SOLVED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";
import { events, finger, frames, host } from "../support/widget.js";

test("a layer is drawn in mid-turn, and nothing is drawn while nothing moves", async ({ page }) => {
  await page.clock.install();
  await host(page, '<quarter-turn alg="R" speed="1"></quarter-turn>');
  await page.clock.pauseAt(Date.now() + 60_000);
  const start = await picture(cube(page));
  await page.evaluate(() => first.play());
  await page.clock.runFor(500);
  const middle = await picture(cube(page));
  await page.clock.runFor(600);
  const end = await picture(cube(page));
  expect(Math.min(difference(start, middle), difference(middle, end))).toBeGreaterThan(40);
  // Only a layer that sticks out changes the cube's outline.
  const outline = (colors) => colors.map((color) => color[3]);
  expect(difference(outline(start), outline(end))).toBeLessThan(3);
  expect(difference(outline(start), outline(middle))).toBeGreaterThan(10);
  const drawn = (await events(page, "frame")).length;
  await page.clock.runFor(2000);
  expect(await events(page, "frame")).toHaveLength(drawn);
});

test("playback and its events work off screen, where nothing is drawn", async ({ page }) => {
  await host(
    page,
    `<p style="height:300vh"></p><quarter-turn alg="[R, U2] x" anchor="end" speed="50" autoplay></quarter-turn>`,
  );
  await expect.poll(() => events(page, "ended")).toEqual([{ type: "ended", facelets: SOLVED }]);
  const moves = await events(page, "move");
  expect(moves.map(({ index, move }) => `${index}:${move}`).join(" ")).toBe(
    "0:R 1:U2 2:R' 3:U2 4:x",
  );
  expect(moves[3].facelets).toBe(await after(page, "x'"));
  expect(await events(page, "frame")).toEqual([]);
  await cube(page).scrollIntoViewIfNeeded();
  await expect.poll(() => events(page, "frame")).not.toEqual([]);
});

test("properties set before the element is defined are kept, and changes apply at once", async ({
  page,
}) => {
  await host(
    page,
    `<quarter-turn id="early"></quarter-turn><script>early.setup = "F"; early.labels = { play: "Los" }</script>`,
  );
  await expectCube(page, await after(page, "F"));
  const shown = await page.evaluate(() => {
    first.alg = "(R U)2 // twice";
    first.step(3);
    return first.facelets;
  });
  expect(shown).toBe(await after(page, "F R U R"));
  await expect(page.getByRole("group", { name: "Moves" })).toHaveText("(R U)2 // twice");
  await expect(page.locator('[aria-current="true"]')).toHaveText("R");
  await expect(button(page, "Los")).toBeVisible();
});

test("solve() loads a staged solution, whose stages are announced", async ({ page }) => {
  await host(page, `<quarter-turn stickers="${MIXED}" speed="500"></quarter-turn>`);
  const { moves, stages } = await page.evaluate(() => first.solve());
  expect(await read(page, "alg")).toBe(moves);
  await button(page, "Play").click();
  await expectCube(page, SOLVED);
  expect((await events(page, "stage")).map(({ name }) => name)).toEqual(
    stages.filter((stage) => stage.moves).map(({ name }) => name),
  );
  await page.evaluate((stickers) => Object.assign(first, { stickers }), SOLVED);
  expect(await read(page, "alg")).toBe("");
});

test("the solver's controls scramble, paint, diagnose, repair and solve", async ({ page }) => {
  await host(page, '<quarter-turn controls="solver" speed="500"></quarter-turn>');
  await button(page, "Scramble").click();
  await expect.poll(() => events(page, "change")).toHaveLength(1);
  const [{ facelets }] = await events(page, "change");
  await expectCube(page, facelets);
  await swatch(page, facelets[0] === "U" ? "D" : "U").check();
  await sticker(page, 0).click();
  await button(page, "Solve").click();
  await expect(page.getByRole("alert")).toContainText("A cube has 9 stickers");
  expect(await events(page, "error")).toMatchObject([{ code: "invalid-cube" }]);
  await page.getByRole("button", { name: /top face’s top left sticker/ }).click();
  await expectCube(page, facelets);
  await button(page, "Solve").click();
  await expectCube(page, SOLVED);
});

test("each bad attribute shows a message in its own widget and fires error", async ({ page }) => {
  const bad = {
    alg: "R Q",
    setup: "(",
    stickers: "UU",
    size: "41",
    view: "4d",
    speed: "0",
    colors: "red",
    highlight: "UD",
    labels: "{",
    camera: "x",
  };
  const widgets = Object.entries(bad).map(
    ([name, value]) => `<quarter-turn ${name}="${value}"></quarter-turn>`,
  );
  await host(page, `<quarter-turn alg="R"></quarter-turn>${widgets.join("")}`);
  await expect(page.getByRole("alert")).toHaveText(
    Object.keys(bad).map((name) => new RegExp(`${name}:`)),
  );
  await expect(cube(page).getByRole("alert")).toHaveCount(0);
  expect(await events(page, "error")).toHaveLength(widgets.length);
  await page
    .locator("quarter-turn")
    .nth(1)
    .evaluate((element) => element.removeAttribute("alg"));
  await expect(page.getByRole("alert")).toHaveCount(widgets.length - 1);
});

test("colours and a highlight follow their pieces in the flat views", async ({ page }) => {
  await host(
    page,
    `<quarter-turn view="net" alg="F" highlight="UF" colors="rgb(1, 2, 250) red green yellow orange blue"></quarter-turn>`,
  );
  const cell = (index) => page.locator(`[data-sticker="${index}"]`);
  await expect(cell(7)).toHaveCSS("fill", "rgb(1, 2, 250)");
  await page.evaluate(() => first.seek(1));
  await expect(cell(12)).toHaveCSS("fill", "rgb(1, 2, 250)");
  await expect(cell(7)).toHaveCSS("fill", "rgb(107, 111, 120)");
  await page.evaluate(() => Object.assign(first, { view: "top", size: 2 }));
  await expect(page.locator("[data-sticker]")).toHaveCount(12);
});

test("dragging and arrow keys orbit, keys need focus, and the wheel scrolls the page", async ({
  page,
}) => {
  await host(page, '<quarter-turn alg="R"></quarter-turn><p style="height:300vh"></p>');
  const start = await picture(cube(page));
  await page.keyboard.press("ArrowLeft");
  await frames(page, 5);
  expect(await picture(cube(page))).toEqual(start);
  await page.mouse.move(160, 150);
  await page.mouse.down();
  await page.mouse.move(240, 150, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => difference(start, await picture(cube(page)))).toBeGreaterThan(100);
  await page.keyboard.press("0");
  await expect.poll(() => picture(cube(page))).toEqual(start);
  await page.keyboard.press("ArrowLeft");
  await expect.poll(async () => difference(start, await picture(cube(page)))).toBeGreaterThan(100);
  await page.mouse.wheel(0, 400);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expectCube(page, SOLVED);
});

test("a removed widget stops, and comes back where it was", async ({ page }) => {
  await host(page, '<quarter-turn alg="R U F D" speed="0.1"></quarter-turn>');
  await page.evaluate(async () => {
    first.seek(2);
    first.play();
    first.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(first);
  });
  await expectCube(page, await after(page, "R U"));
  expect(await read(page, "playing")).toBe(false);
  await expect.poll(async () => new Set(await picture(cube(page))).size).toBeGreaterThan(3);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });
  test("the canvas has a pixel for each of the screen's", async ({ page }) => {
    await host(page, '<quarter-turn controls="none"></quarter-turn>');
    await expect(page.locator("canvas")).toHaveAttribute("width", "640");
  });
});

test("a cube that cannot be read is refused by solve(), and stays as the host wrote it", async ({
  page,
}) => {
  await host(page, `<quarter-turn stickers="${MIXED.slice(1)}"></quarter-turn>`);
  expect(await page.evaluate(() => first.solve().catch(({ code }) => code))).toBe("invalid-cube");
  expect(await read(page, "stickers")).toBe(MIXED.slice(1));
  await expect(page.getByRole("alert")).toContainText("53 stickers");
});

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  test("a swipe up the cube or the net scrolls the page and changes nothing", async ({ page }) => {
    await host(
      page,
      '<meta name="viewport" content="width=device-width"><quarter-turn controls="solver" setup="R"></quarter-turn><p style="height:300vh"></p>',
    );
    const touch = await finger(page);
    for (const target of [page.locator("canvas"), sticker(page, 22)]) {
      const before = await page.evaluate(() => scrollY);
      const { x, y, width, height } = await target.boundingBox();
      const above = (rise) => ({ x: x + width / 2 - 20, y: y + height / 2 - rise });
      await touch("touchStart", above(0));
      for (const rise of [30, 60, 61]) await touch("touchMove", above(rise));
      await touch("touchCancel");
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
    }
    expect(await events(page, "change")).toEqual([]);
  });
});

test("in a crowd, the keyboard reaches a widget that has not been seen", async ({ page }) => {
  const crowd = '<quarter-turn controls="none" style="width:80px"></quarter-turn>'.repeat(20);
  await host(
    page,
    `${crowd}<button>Before</button><p style="height:300vh"></p><quarter-turn alg="R" speed="50"></quarter-turn>`,
  );
  await button(page, "Before").press("Tab");
  await expect(button(page, "Play")).toBeVisible();
  await page.keyboard.press("Space");
  await expect.poll(() => events(page, "ended")).toHaveLength(1);
});
