// People who need large text either zoom the page, or have the browser enlarge the text alone.

import { expect } from "@playwright/test";

/** What sticks out of the window, or holds content that does. */
const tooWide = (page) =>
  page.locator("main").evaluate((main) => {
    if (main.scrollWidth <= main.clientWidth) return [];
    const isOut = (each) => each.getBoundingClientRect().right > main.clientWidth;
    return [main, ...[...main.querySelectorAll("*")].filter(isOut)].map(
      (each) => each.cloneNode().outerHTML,
    );
  });

export async function expectToFitLargeText(page) {
  await page.locator("main details").evaluateAll((all) => {
    for (const details of all) details.open = true;
  });
  await page.setViewportSize({ width: 390 / 2, height: 844 / 2 });
  expect(await tooWide(page), "zoomed").toEqual([]);
  await page.setViewportSize({ width: 320, height: 640 });
  await page.locator("main *").evaluateAll((all) => {
    const sizes = all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize));
    for (const [at, each] of all.entries()) each.style.fontSize = `${2 * sizes[at]}px`;
  });
  expect(await tooWide(page), "text alone").toEqual([]);
}
