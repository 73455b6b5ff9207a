// Being taught on one's own cube, on a phone.

import { expect } from "@playwright/test";
import {
  after,
  afterDoubleTap,
  button,
  cube,
  enter,
  method,
  openApp,
  read,
  understood,
} from "../support/app.js";
import { MIXED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";
import { host } from "../support/widget.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, reducedMotion: "reduce" });

const IS_SOLVED = /^(?:(.)\1{8}){6}$/;
const WHOLE_TURNS = {
  "right side faces": "y",
  "left side faces": "y'",
  "half-way round": "y2",
  "with the same side": "z2",
};

/** Each sequence's name and moves, from the sheet. */
async function readSheet(page) {
  await page.goto("learn.html#sheet");
  await button(page, "Print the sheet").waitFor();
  const entries = await page
    .locator(".sequences li")
    .evaluateAll((items) =>
      items.map((item) => [
        item.querySelector("h3").textContent,
        [...item.querySelectorAll(".turn")].map((turn) => turn.textContent.trim()).join(" "),
      ]),
    );
  return Object.fromEntries(entries);
}

test("a pupil who knows only the sheet, and reads only the words, solves their cube", async ({
  page,
}) => {
  test.slow();
  const sheet = await readSheet(page);
  await openApp(page);
  await enter(page, MIXED);
  await button(page, "Teach me").tap();
  const [made, tops] = [[], new Set()];
  for (;;) {
    const { action, instruction, next } = await page.evaluate(() => ({
      action: document.querySelector(".reasons .action")?.textContent,
      instruction: document.querySelector(".instruction p").textContent,
      next: document.querySelector("#next").getBoundingClientRect().toJSON(),
    }));
    if (!action) break;
    expect(next.bottom).toBeLessThanOrEqual(844);
    tops.add(Math.round(next.top));
    const name = action.match(/[Dd]o the (.+?) sequence/)?.[1];
    const whole = Object.keys(WHOLE_TURNS).find((words) => instruction.includes(words));
    made.push(name ? sheet[name] : (WHOLE_TURNS[whole] ?? understood(instruction)));
    const label = name ? `I did all ${sheet[name].split(" ").length}: ${name}` : "Next move";
    await button(page, label).press("Enter");
  }
  await expect(page.getByText("Your cube is solved!")).toBeVisible();
  expect(await after(page, made.join(" "), MIXED)).toMatch(IS_SOLVED);
  expect(tops.size, "Next move stays under the thumb").toBe(1);
});

test("the cube marks the piece and its home, and a reload keeps the place", async ({ page }) => {
  await openApp(page);
  await enter(page, "z2 U R U' R'");
  await button(page, "Teach me").tap();
  const words = "Find the white, green and orange corner.";
  await expect(page.getByText(words, { exact: true })).toBeVisible();
  await expect(cube(page)).toHaveAttribute("outline", "URF DFR");
  expect((await read(page, "highlight")).split(" ")).not.toContain("UF");

  await afterDoubleTap(page);
  await button(page, "Next move").tap();
  await openApp(page);
  await expect(page.getByText(words, { exact: true })).toBeVisible();
  await expect(page.locator(".sequence [aria-current]")).toHaveText("U");
  await button(page, "Leave the steps").tap();
  await expect(method(page, "Teach me")).toBeChecked();
  await expect(page.locator(".runs")).toHaveText(/^\s*Right hand\s*R\s+U\s+R'\s+U'\s*$/);
});

test("while the moves come by themselves, Pause is on the screen", async ({ page }) => {
  await openApp(page);
  await enter(page, MIXED);
  await button(page, "Teach me").tap();
  await page.locator(".hands-free select").selectOption("12");
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.locator("#pause")).toBeInViewport({ ratio: 1 });
});

test("the Learn page's address asks for a cube, and then leads with the lesson", async ({
  page,
}) => {
  await openApp(page, "./#teach");
  await expect(button(page, "Scan with camera")).toBeVisible();
  expect(page.url()).not.toContain("#");
});

test("a widget takes the method too, and fetches the coach only then", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await host(page, `<quarter-turn method="beginner" stickers="${MIXED}"></quarter-turn>`);
  expect(requests.join()).not.toContain("coach");
  await cube(page).evaluate(async (element) => {
    await element.solve();
    element.seek(element.length);
  });
  expect(await read(page, "stages")).toMatch(/^hold:1 cross:\d+ first-layer:/);
  expect(await read(page, "facelets")).toMatch(IS_SOLVED);

  await cube(page).evaluate(async (element) => {
    element.seek(20);
    element.method = "roux";
    await element.solve();
    element.seek(element.length);
  });
  expect(await read(page, "stages")).toMatch(/^hold:\d first-block:\d+ second-block:/);
  expect(await read(page, "facelets")).toMatch(IS_SOLVED);
});
