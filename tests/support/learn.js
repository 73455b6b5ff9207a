// Helpers for the tests of the Learn page.

export const turnButton = (page, name) => page.locator(`[data-turn="${name}"]`);

/** The practice cubes are the same in every run. */
export async function openLearn(page, address) {
  await page.addInitScript(() => {
    Math.random = () => 0.1974;
  });
  await page.goto(`learn.html#${address}`);
  await page.locator("#chapters a").first().waitFor({ state: "attached" });
}
