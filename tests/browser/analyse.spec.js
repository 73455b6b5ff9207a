import { expect, test } from "@playwright/test";
import { applyMoves, search } from "../../dist/quarterturn.js";
import { button, expectAccessible, read } from "../support/app.js";

test.use({ reducedMotion: "reduce", viewport: { width: 390, height: 844 } });

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const choose = (page, name, label) => page.getByRole("combobox", { name }).selectOption({ label });

/** The six faces of the cube at the end of its moves, each as nine colour words. */
async function facesAtEnd(page) {
  await button(page, "Jump to end").click();
  const words = await applyMoves(await read(page, "alg"), await read(page, "stickers"));
  expect(await read(page, "facelets")).toBe(words);
  return [0, 1, 2, 3, 4, 5].map((face) => words.split(" ").slice(9 * face, 9 * face + 9));
}

const isEven = (face) => new Set(face).size === 1;

test("best starts come as lengths, then as moves, in the user's hold", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("quarterturn-hold", "v=1&top=yellow&front=green"),
  );
  await page.goto("analyse.html");
  await expect(page.locator(".lengths button")).toHaveCount(24);

  const scramble = "D2 R U2 L D' B L2 D R2 B2 R2 F' U L' D B2 U F";
  await box(page, "Scramble or stickers").fill(scramble);
  await expect(page).toHaveURL(/#starts\?v=1&scramble=D2\+R\+U2\+L\+D%27\+B\+L2/);
  await page.reload();
  const { length } = await search(await applyMoves(`${scramble} z2`), { goal: "cross" });
  await page.getByRole("button", { name: `Cross on yellow: ${length} moves` }).click();
  await expect(page.locator(".revealed .moves")).toHaveText(/^z2 /);
  const bottom = (await facesAtEnd(page))[3];
  expect([1, 3, 4, 5, 7].map((at) => bottom[at])).toEqual(Array(5).fill("yellow"));
  await expectAccessible(page);
});

test("a solve is reviewed, plays in its text, and is still there after Back", async ({ page }) => {
  await page.goto("analyse.html#review");
  await button(page, "Try an example").click();
  await expect(page.locator(".verdict")).toHaveText("This solves the cube. The method is CFOP.");
  await expect(page.getByRole("link", { name: "T perm" })).toHaveAttribute("href", /#pll\/T$/);
  expect((await facesAtEnd(page)).every(isEven)).toBe(true);

  await page.locator(".shorter").first().click();
  expect(await read(page, "alg")).toBe(await page.locator(".shorter .moves").first().textContent());
  await page.locator(".transcript b").nth(3).click();
  await expect(page.locator(".transcript [aria-current]")).toHaveText("D");
  expect(await read(page, "index")).toBe(4);
  await expectAccessible(page);

  await box(page, "Solve").fill("https://cubedb.net/?puzzle=3&scramble=R_U&alg=U-_//_<b>%0AR");
  await expect(page.locator(".transcript")).toHaveText("U' // <b>\nR");
  await expect(page.locator(".verdict")).toContainText("one turn from solved: it lacks R2");
  await box(page, "Solve").fill("U'\nR Q");
  await page.getByRole("link", { name: "Finder" }).click();
  await page.reload();
  await page.goBack();
  await expect(page.getByRole("alert")).toContainText("(line 2, character 3)");
  await expect(box(page, "Solve")).toHaveValue("U'\nR Q");
});

test("the finder lists, plays and copies solutions, and can be stopped", async ({ page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("analyse.html#finder");
  await button(page, "Find").click();
  await button(page, "R U R' U R U2 R'").click();
  await button(page, "Mirror").click();
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("L' U' L U' L' U2 L");
  expect((await facesAtEnd(page)).every(isEven)).toBe(true);

  await choose(page, "Goal", "COLL");
  await page.locator("#goal-net").getByRole("radio", { name: "Eraser" }).check();
  await page.locator('#goal-net [data-sticker="0"]').click();
  await expect(page.getByRole("combobox", { name: "Goal" })).toHaveValue("painted");
  await expect(page.locator(".solutions")).toBeHidden();
  await expectAccessible(page);

  // Of thousands, only the first are listed.
  await page.goto(
    "analyse.html#finder?v=1&setup=R+U+F+D&goal=dr&moves=URFDLB&extra=10&limit=10000",
  );
  await button(page, "Find").click();
  await expect(page.locator(".solutions tbody")).toHaveCount(50);

  await box(page, "Case").fill("D2 R U2 L D' B L2 D R2 B2 R2 F' U L' D B2 U F");
  await choose(page, "Goal", "Half turn reduction");
  await button(page, "Find").click();
  await expect(page.getByText(/^Searching at \d+ moves/)).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped before any solution.")).toBeVisible();
  await button(page, "M U").click();
  await button(page, "Find").click();
  await expect(page.getByRole("alert")).toHaveText(/cannot take this cube to the goal/);
});
