import { expect, test } from "@playwright/test";
import { applyMoves, pll } from "../../dist/quarterturn.js";
import { expectAccessible } from "../support/app.js";
import { SOLVED } from "../support/cubes.js";

const facelets = (cube) => cube.evaluate((element) => element.facelets);

async function expectToSolve(cube) {
  await expect.poll(() => facelets(cube)).not.toBe(SOLVED);
  await cube.getByRole("button", { name: "Jump to end" }).click();
  await expect.poll(() => facelets(cube)).toBe(SOLVED);
}

test.beforeEach(async ({ page }) => {
  await page.goto("pll.html");
  await expect(page.locator("#pbl .tile")).toHaveCount(6);
});

test("a case shows its facts, and each of its solutions plays", async ({ page }) => {
  await expect(page.locator("#atlas .tile")).toHaveCount(21);
  await page.getByRole("radio", { name: "Ra", exact: true }).check();
  const card = page.locator("#case");
  await expect(card).toContainText("(UR, UB) (UFR, ULF)");
  await expect(card).toContainText("1 in 18");
  const solutions = await card.getByRole("radio").all();
  expect(solutions).toHaveLength(4);
  for (const solution of solutions) {
    await solution.check();
    await card.getByRole("button", { name: "Jump to start" }).click();
    await expectToSolve(card.locator("quarter-turn"));
  }
});

test("a painted last layer is named and solved", async ({ page }) => {
  const section = page.locator("#identifier");
  for (const [color, sticker] of Object.entries({ Blue: 19, Green: 46, Red: 37, Orange: 10 })) {
    await section.getByRole("radio", { name: color }).check();
    await section.locator(`.editor [data-sticker="${sticker}"]`).click();
  }
  await expect(section.getByRole("status")).toHaveText("This is the H perm.");
  await expectToSolve(section.locator("quarter-turn"));
});

test("a yellow-top case is named from its painted rows, and an impossible one is diagnosed", async ({
  page,
}) => {
  const section = page.locator("#identifier");
  const paint = async (color, sticker) => {
    await section.getByRole("radio", { name: color }).check();
    await section.locator(`.editor [data-sticker="${sticker}"]`).click();
  };
  const colors = { R: "Red", F: "Green", L: "Orange", B: "Blue" };
  const cube = await applyMoves("z2 R U R' U' R' F R2 U' R' U' R U R' F'");
  for (const sticker of [9, 18, 36, 45].flatMap((first) => [first, first + 1, first + 2])) {
    await paint(colors[cube[sticker]], sticker);
  }
  await expect(section.locator(".verdict")).toHaveText("This is the T perm.");
  await expect(section.locator(".detail")).toContainText("yellow on top");
  await expectToSolve(section.locator("quarter-turn"));

  await paint(colors[cube[46]], 19);
  await paint(colors[cube[19]], 46);
  await expect(section.locator(".verdict")).toHaveText("No real cube looks like this.");
  await expect(section.locator(".detail")).toContainText("Two pieces are swapped");
});

test("a last layer on the bottom is named", async ({ page }) => {
  const box = page.getByRole("textbox", { name: "Paste stickers or moves" });
  await box.fill("z2 M2 U M2 U2 M2 U M2 z2");
  await box.press("Enter");
  await expect(page.locator("#identifier .verdict")).toHaveText("This is the H perm.");
  await expect(page.locator("#identifier .detail")).toContainText(
    "Hold the cube with yellow on top",
  );
});

test("a pasted cube is named, and a mistake in the text is explained", async ({ page }) => {
  const box = page.getByRole("textbox", { name: "Paste stickers or moves" });
  await box.fill("R Q");
  await box.press("Enter");
  await expect(page.locator("#identifier").getByRole("alert")).toContainText("character 3");
  await box.fill((await pll.cases()).at(-1).facelets);
  await box.press("Enter");
  await expect(page.locator("#identifier").getByRole("status")).toHaveText("This is the Z perm.");
});

test("the drill marks answers and keeps score", async ({ page }) => {
  const drill = page.locator("#drill");
  const button = (name) => drill.getByRole("button", { name, exact: true });
  const asked = async () =>
    (await pll.identify(await facelets(drill.locator("quarter-turn")))).name;
  await button("Start the drill").click();
  await button(await asked()).click();
  await expect(drill.getByRole("status")).toContainText("Right");
  await button("Next case").click();
  const answer = await asked();
  await button(answer === "T" ? "Y" : "T").click();
  await expect(drill.getByRole("status")).toContainText(`That was ${answer}`);
  await expect(drill).toContainText("1 of 2 right");
});

test("both derivations show their counts and their classes", async ({ page }) => {
  await expect(page.locator(".steps b")).toHaveText(["288", "84", "22", "576", "9", "6"]);
  await page.locator("#derivation").getByRole("radio", { name: "Z 8" }).check();
  await expect(page.locator(".members img")).toHaveCount(8);
  await page.getByRole("radio", { name: "diagonal / diagonal" }).check();
  await expect(page.locator("#pbl quarter-turn")).toHaveAttribute("alg", /^.2 .2 .2$/);
});

test("the sheet alone is printed, on one page", async ({ page }) => {
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#atlas")).toBeHidden();
  await expect(page.locator("#sheet li:visible")).toHaveCount(21);
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(
      1,
    );
  }
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`it passes axe and fits: ${colorScheme}, ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.getByRole("button", { name: "Start the drill" }).click();
    await page.locator(".names button").first().click();
    await expectAccessible(page);
  });
}
