import { expect, test } from "@playwright/test";
import { applyMoves } from "../../dist/quarterturn.js";
import { button, cube, expectCube, read } from "../support/app.js";
import { openLearn, turnButton } from "../support/learn.js";
import { areCornersPlaced, isEven, obey } from "../support/pupil.js";

test.use({ reducedMotion: "reduce", viewport: { width: 390, height: 700 } });

const isBelowTop = (place) => !place.includes("U");
const hasEdgesDone = (stickers) => isEven(stickers, (at) => isBelowTop(at) || at.length === 2);
const GOALS = {
  "White cross": (stickers) => isEven(stickers, (at) => at.includes("D") && at.length === 2),
  "White corners": (stickers) => isEven(stickers, (at) => at.includes("D")),
  "Middle layer": (stickers) => isEven(stickers, isBelowTop),
  "Yellow cross": (stickers) =>
    isEven(stickers, (at, face) => isBelowTop(at) || (at.length === 2 && face === "U")),
  "Yellow edges": hasEdgesDone,
  "Place the corners": (stickers) => hasEdgesDone(stickers) && areCornersPlaced(stickers),
  "Twist the corners": (stickers) => isEven(stickers, () => true),
};

/** Presses the turns' buttons, asks for all hints but the moves, and reads the screen. */
function turnAndRead(turns) {
  for (const turn of turns) document.querySelector(`[data-turn="${turn}"]`).click();
  const hints = () => [...document.querySelectorAll(".hints span")].map((at) => at.textContent);
  const onward = () => document.querySelector(".actions [data-primary]");
  while (hints().length < 3 && onward().textContent.startsWith("Hint")) onward().click();
  const stickers = document.querySelector("quarter-turn").facelets;
  return { hints: hints(), words: document.querySelector(".advice").textContent, stickers };
}

test("a pupil who knows only the sheet, and reads only words, solves each stage", async ({
  page,
}) => {
  await openLearn(page, "sheet");
  await page.emulateMedia({ media: "print" });
  const sheet = await page
    .locator(".sequences li")
    .evaluateAll((items) =>
      items.map((item) => [
        item.querySelector("h3").textContent,
        [...item.querySelectorAll(".turn")].map((turn) => turn.textContent.trim()),
      ]),
    );
  expect(sheet).toHaveLength(8);
  await page.emulateMedia({ media: "screen" });

  await page.getByRole("link", { name: "White cross" }).click();
  for (const [title, isAtGoal] of Object.entries(GOALS)) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await button(page, "Practise this").click();
    let screen = await page.evaluate(turnAndRead, []);
    expect(isAtGoal(screen.stickers), title).toBe(false);
    for (let steps = 0; !screen.words.includes("You did it"); steps++) {
      expect(steps, screen.words).toBeLessThan(60);
      expect(screen.hints, screen.words).toHaveLength(3);
      const turns = await obey(new Map(sheet), screen.stickers, screen.hints);
      screen = await page.evaluate(turnAndRead, turns);
    }
    expect(isAtGoal(screen.stickers), title).toBe(true);
    await page.getByRole("button", { name: /^Next: / }).click();
  }
  await page.reload();
  await expect(page.getByText("You have finished 7 of the 7 lessons.")).toBeVisible();
});

test("letters, keys and drags turn the cube, and a case plays to its end", async ({ page }) => {
  await openLearn(page, "");
  await turnButton(page, "R'").click();
  await expect(page.locator(".caption")).toHaveText("Turn the right layer down, towards you.");
  await page.keyboard.press("u");
  await expectCube(page, await applyMoves("z2 R' U"));
  await expect(page.locator(".caption")).toHaveText("Turn the top layer to the left.");

  await page.getByRole("link", { name: "Yellow cross" }).click();
  await page.getByRole("button", { name: /^A hook/ }).click();
  await button(page, "Next turn").click();
  await expect(page.locator('.steps li[aria-current="step"]')).toContainText("Hook sequence");
  await cube(page).evaluate((element) => element.setAttribute("speed", "50"));
  await button(page, "Watch").click();
  await expect(page.locator(".caption")).toHaveText("The yellow stickers on top make a cross.");
  expect(GOALS["Yellow cross"](await read(page, "facelets"))).toBe(true);

  await button(page, "Practise this").click();
  const start = await read(page, "facelets");
  const { x, y, width, height } = await cube(page).boundingBox();
  await page.mouse.move(x + width / 2 - 15, y + height / 2 + 10);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 15, y + height / 2 + 70, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByText("has come apart")).toBeVisible();
  await page.reload();
  await button(page, "Mend my cube").click();
  await expectCube(page, start);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Yellow cross");
});

test("a scramble sets up a real 2x2x2, though nothing can be saved", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await openLearn(page, "first-layer/practice");
  await expect(page.getByText("will not save your progress")).toBeVisible();
  await button(page, "2x2x2").click();
  const start = await read(page, "facelets");
  expect(start).toHaveLength(24);
  await button(page, "Use a real cube").click();
  await expect(page.getByText(/start with \w+ on top and \w+ in front/)).toBeVisible();
  expect(await read(page, "facelets")).toMatch(/^((.)\2{3}){6}$/);
  await cube(page).getByRole("img", { name: "Cube" }).press("End");
  await button(page, "Mine looks the same").click();
  await expectCube(page, start);
  await button(page, "I reached the goal by myself").click();
  await expect(page.getByText("You have finished 1 of the 3 lessons.")).toBeVisible();
});

test("the sheet prints on one page", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openLearn(page, "sheet");
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
});
