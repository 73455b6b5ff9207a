// What a host's event handlers may do to the widget, and what they are told afterwards.

import { expect, test } from "@playwright/test";
import { after, read } from "../support/app.js";
import { events, frames, host } from "../support/widget.js";

const player = (speed) =>
  `<quarter-turn view="net" alg="R U2 F D L B" stages="a:2 b:2 c:2" speed="${speed}" turnable></quarter-turn>`;

/** Plays, and runs `act` in the handler of the first event that is `trigger`. Gives the events since. */
async function afterHandler(page, trigger, act) {
  await page.evaluate(
    ([trigger, act]) =>
      new Promise((resolve) => {
        for (const type of ["move", "stage", "ended", "position", "change"]) {
          first.addEventListener(type, ({ detail }) => {
            const told = `${type} ${detail.index ?? ""}`.trim();
            if (window.since) since.push(told);
            else if (told === trigger) {
              window.since = [];
              resolve(new Function(act)());
            }
          });
        }
        first.play();
      }),
    [trigger, act],
  );
  await frames(page, 10);
  return page.evaluate(() => since);
}

for (const [speed, place, above] of [
  [8, "in view", ""],
  [10_000, "in view", ""],
  [10_000, "off screen", '<p style="height:300vh"></p>'],
]) {
  for (const trigger of ["move 1", "stage 1"]) {
    test(`pause() at ${trigger} stops just there: speed ${speed}, ${place}`, async ({ page }) => {
      await host(page, above + player(speed));
      expect(await afterHandler(page, trigger, "first.pause()")).toEqual(["position 2"]);
      expect(await read(page, "facelets")).toBe(await after(page, "R U2"));
      await page.evaluate(() => first.play());
      await expect.poll(() => events(page, "ended")).toHaveLength(1);
      expect((await events(page, "move")).map(({ index }) => index)).toEqual([0, 1, 2, 3, 4, 5]);
      expect((await events(page, "stage")).map(({ name }) => name)).toEqual(["a", "b", "c"]);
    });
  }
}

for (const [trigger, act, expected] of [
  ["move 1", "first.alg = 'F'", ["position 0"]],
  ["move 5", "first.alg = 'F'", ["position 0"]],
  ["move 5", "first.pause(); first.seek(3)", ["position 3"]],
  ["move 5", "first.step(-1)", ["position 5"]],
  ["stage 1", "first.seek(6)", ["position 6"]],
  ["ended", "first.alg = 'F U R'; first.seek(1)", ["position 1"]],
  ["move 1", "first.press('r'); first.press('u')", ["change", "change", "position 0"]],
]) {
  test(`nothing stale follows a handler of ${trigger} that runs ${act}`, async ({ page }) => {
    await host(page, player(10_000));
    expect(await afterHandler(page, trigger, act)).toEqual(expected);
  });
}

test("a later listener hears positions in the order that they happened", async ({ page }) => {
  await host(page, player(3));
  const heard = await page.evaluate(() => {
    const heard = [];
    first.addEventListener("position", ({ detail }) => detail.index === 1 && first.seek(4));
    first.addEventListener("position", ({ detail }) => heard.push(detail.index));
    first.seek(1);
    return heard;
  });
  expect(heard).toEqual([1, 4]);
});

test("a user's turn is told before the position that it leads to", async ({ page }) => {
  await host(page, player(3));
  const heard = await page.evaluate(() => {
    const heard = [];
    first.seek(2);
    for (const type of ["change", "position"]) first.addEventListener(type, () => heard.push(type));
    first.press("r");
    return heard;
  });
  expect(heard).toEqual(["change", "position"]);
});

test("a handler that sets off its own event does not freeze the page", async ({ page }) => {
  await host(page, '<quarter-turn view="net"></quarter-turn>');
  await page.evaluate(() => {
    first.addEventListener("ended", () => window.hadEnough || first.play());
    setTimeout(() => Object.assign(window, { hadEnough: true }));
    first.play();
  });
  expect((await events(page, "ended")).length).toBeGreaterThan(1);
  expect(await events(page, "error")).toEqual([]);
});
