import { expect, test } from "@playwright/test";
import { algorithms, applyMoves, pll } from "../../dist/quarterturn.js";
import { expectAccessible } from "../support/app.js";

const facelets = (cube) => cube.evaluate((element) => element.facelets);
const button = (within, name) => within.getByRole("button", { name, exact: true });

/** One colour on each face, apart from grey. */
const isAtGoal = (stickers) =>
  stickers.match(/.{9}/g).every((face) => new Set(face.replaceAll("?", "")).size === 1);

async function expectToSolve(cube) {
  await cube.scrollIntoViewIfNeeded();
  await expect.poll(async () => isAtGoal(await facelets(cube))).toBe(false);
  await button(cube, "Jump to end").click();
  await expect.poll(async () => isAtGoal(await facelets(cube))).toBe(true);
}

async function open(page, address = "") {
  await page.goto(`pll.html${address}`);
  await expect(page.locator("#atlas .tile").first()).toBeVisible();
}

test("the address holds the set and the case, and each algorithm plays", async ({ page }) => {
  await open(page, "#cmll/h-rows");
  const card = page.locator("#case");
  await expect(card.getByRole("heading")).toHaveText("CMLL H rows");
  await expectToSolve(card.locator("quarter-turn"));

  await page.getByRole("link", { name: "PLL", exact: true }).click();
  await expect(page.locator("#atlas .tile")).toHaveCount(21);
  await page.getByRole("radio", { name: "Ra", exact: true }).check();
  await expect(page).toHaveURL(/#pll\/Ra$/);
  await expect(card).toContainText("1 in 18");
  await expect(card.getByRole("radio")).toHaveCount(4);
  await card.getByRole("radio", { name: "Shortest" }).check();
  await expectToSolve(card.locator("quarter-turn"));

  await page.goBack();
  await expect(card.getByRole("heading")).toHaveText("CMLL H rows");
});

test("a painted or pasted cube is named and solved, and a mistake is explained", async ({
  page,
}) => {
  await open(page, "#identifier");
  const section = page.locator("#identifier");
  await expect(section).toBeInViewport();
  for (const [color, sticker] of Object.entries({ Blue: 19, Green: 46, Orange: 37, Red: 10 })) {
    await section.getByRole("radio", { name: color }).check();
    await section.locator(`.editor [data-sticker="${sticker}"]`).click();
  }
  await expect(section.locator(".verdict")).toHaveText("This is the H perm.");
  await expectToSolve(section.locator("quarter-turn"));

  const box = section.getByRole("textbox", { name: "Paste stickers or moves" });
  await box.fill("R Q");
  await box.press("Enter");
  await expect(section.getByRole("alert")).toContainText("character 3");
  await box.fill("z2 R U2 R' U' R U' R' U z2");
  await box.press("Enter");
  await expect(section.locator(".verdict")).toHaveText("This is OLL 27.");
  await expect(section.locator(".detail")).toHaveText(/white centre on top.*green.*in brackets/);
  await section.getByRole("link", { name: "See all its algorithms" }).click();
  await expect(page.locator("#case h2")).toHaveText("OLL 27 (Sune)");
  await expect(page.locator("#case h2")).toBeInViewport();
});

test("the quiz marks answers and keeps score", async ({ page }) => {
  await open(page, "#drill");
  const drill = page.locator("#drill");
  const asked = async () =>
    (await pll.identify(await facelets(drill.locator("quarter-turn")))).name;
  await button(drill, "Start the drill").click();
  await button(drill, await asked()).click();
  await expect(drill.getByRole("status")).toContainText("Right");
  await button(drill, "Next case").click();
  const answer = await asked();
  await button(drill, answer === "T" ? "Y" : "T").click();
  await expect(drill.getByRole("status")).toContainText(`That was ${answer}`);
  await expect(drill).toContainText("1 of 2 right");
  await expectAccessible(page);
});

test("the drill scrambles the chosen cases, and keeps them and a miss", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: 800 });
  await open(page, "#oll/drill");
  const drill = page.locator("#drill");
  async function start() {
    await button(drill, "Start the drill").click();
    await expect(page.locator("#scramble")).not.toBeEmpty();
    const cube = await applyMoves(await page.locator("#scramble").textContent());
    return (await algorithms.identify("oll", cube)).name;
  }
  await drill.getByText("Cases: 57 of 57").click();
  await button(drill, "None").click();
  await drill.getByRole("checkbox", { name: "Squares" }).check();
  const missed = await start();
  expect(["5", "6"]).toContain(missed);
  await button(drill, "Show the case").click();
  await expect(drill.getByRole("status")).toHaveText(`This is OLL ${missed}.`);
  await expectAccessible(page);
  await button(drill, "Missed it").click();

  await page.evaluate(() => localStorage.setItem("quarterturn-hold", "v=1&top=blue&front=red"));
  await page.reload();
  await expect(drill.locator("summary")).toHaveText("Cases: 2 of 57 · 1 missed");
  expect(await start()).toBe(missed);
  await expect(drill).toContainText("with blue on top and red in front");
});

test("both derivations unfold, and show their counts and their classes", async ({ page }) => {
  await open(page, "#pbl");
  await expect(page.locator("#pbl .tile").first()).toBeInViewport();
  await page.getByText("Why 21 PLLs?").click();
  await expect(page.locator(".steps b")).toHaveText(["288", "84", "22", "576", "9", "6"]);
  await page.locator("#derivation").getByRole("radio", { name: "Z 8" }).check();
  await expect(page.locator(".members img")).toHaveCount(8);
  await page.getByRole("radio", { name: "diagonal / diagonal" }).check();
  await expect(page.locator("#pbl quarter-turn")).toHaveAttribute("alg", /^.2 .2 .2$/);
});

test("each set's sheet alone is printed, on few pages", async ({ page }) => {
  await open(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#atlas")).toBeHidden();
  for (const [set, cases, pages] of [
    ["pll", 21, 1],
    ["f2l", 41, 2],
    ["oll", 57, 2],
    ["cmll", 42, 2],
  ]) {
    await page.goto(`pll.html#${set}`);
    await expect(page.locator("#sheet li:visible")).toHaveCount(cases);
    const pdf = (await page.pdf({ format: "Letter" })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), set).toHaveLength(pages);
  }
});
