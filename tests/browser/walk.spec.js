// A short random walk through the real page, where the order of the element's events is no model's.

import { expect } from "@playwright/test";
import {
  after,
  button,
  cube,
  enter,
  method,
  openApp,
  read,
  sticker,
  understood,
  unfoldMethods,
} from "../support/app.js";
import { SOLVED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";

test.use({ viewport: { width: 900, height: 700 }, reducedMotion: "reduce" });

/** What the user sees, once nothing is being worked out. */
async function scene(page) {
  await expect(page.getByText("Working…")).toHaveCount(0);
  return page.evaluate(() => {
    const element = document.querySelector("quarter-turn");
    element.pause();
    const all = (selector) => [...document.querySelectorAll(selector)];
    const colors = ["white", "red", "green", "yellow", "orange", "blue"];
    const letter = ({ ariaLabel }) =>
      "URFDLB"[colors.findIndex((name) => ariaLabel.includes(name))];
    return {
      start: element.stickers,
      picture: element.facelets,
      net: all(".editor [data-sticker]").map(letter).join(""),
      moves: all(".moves button")
        .map((chip) => chip.textContent)
        .join(" "),
      goal: document.querySelector("#solution .spread strong").textContent,
      step: document.querySelector(".instruction p")?.textContent,
    };
  });
}

for (const seed of [1, 2, 3]) {
  test(`user ${seed} is never misled about the cube`, async ({ page }) => {
    test.slow();
    let state = seed * 7919;
    const pick = (choices) => {
      state = (state * 48271) % 2147483647;
      return choices[state % choices.length];
    };
    await openApp(page);
    const goals = { "the solved cube": SOLVED, Checkerboard: await after(page, "M2 E2 S2") };
    let real = SOLVED;
    /** Makes a change, and checks that undo and redo go round it. */
    const change = async (before, act, expected) => {
      await act();
      await expect.poll(() => read(page, "facelets")).toBe(expected);
      const changed = await scene(page);
      if (changed.start === before.start && changed.goal === before.goal) return;
      await button(page, "Undo").click();
      expect(await scene(page)).toEqual(before);
      await button(page, "Redo").click();
      expect(await scene(page)).toEqual(changed);
    };
    const acts = {
      async type(before) {
        const moves = [0, 1, 2, 3].map(() => pick(["R", "U'", "F2", "L", "D"])).join(" ");
        real = await after(page, moves);
        await change(before, () => enter(page, moves), real);
      },
      async turn(before) {
        const turn = pick(["R", "U", "F"]);
        real = await after(page, turn, before.picture);
        await change(before, () => cube(page).getByRole("img").press(turn.toLowerCase()), real);
      },
      async slip(before) {
        await sticker(page, 31).click();
        await button(page, "Undo").click();
        expect(await scene(page)).toEqual(before);
      },
      async pattern(before) {
        await unfoldMethods(page);
        await button(page, "Patterns").click();
        await change(
          before,
          () => button(page, pick(["Checkerboard", "No pattern"])).click(),
          before.picture,
        );
      },
      solve: () => button(page, "Solve").click(),
      async finish() {
        await button(page, "Solve").click();
        if ((await scene(page)).moves) await button(page, "Jump to end").click();
      },
      async choose() {
        await unfoldMethods(page);
        await method(page, pick(["In stages", "Short", "Shortest"])).check();
      },
      async follow() {
        if (!(await button(page, "Step by step").isVisible())) return;
        await button(page, "Step by step").click();
        for (let left = pick([1, 2, 5]); left > 0; left--) {
          const { picture, goal } = await scene(page);
          if (await button(page, "It matches").count()) {
            real = picture;
            await button(page, "It matches").click();
          }
          const { step } = await scene(page);
          if (!step) return;
          expect(picture).toBe(real);
          if (step.startsWith("Done")) expect(real).toBe(goals[goal]);
          else real = await after(page, understood(step), real);
          await button(page, "Next move").click({ force: true });
        }
        await button(page, "Leave the steps").click();
      },
      async reload(before) {
        await openApp(page);
        expect(await scene(page)).toEqual(before);
      },
    };
    for (const name of [
      "type",
      "finish",
      "turn",
      ...Array.from({ length: 22 }, () => pick(Object.keys(acts))),
    ]) {
      await test.step(name, async () => {
        await acts[name](await scene(page));
        const { start, picture, net, moves, goal } = await scene(page);
        expect(net).toBe(picture);
        if (moves) expect(await after(page, moves, start)).toBe(goals[goal]);
      });
    }
  });
}
