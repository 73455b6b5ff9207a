// The widget follows `lang`, and the app the browser's languages or its menu.

import { expect } from "@playwright/test";
import { catalogue } from "../../scripts/lib/texts.js";
import { button, cube, openApp, read, sticker } from "../support/app.js";
import { MIXED } from "../support/cubes.js";
import { test } from "../support/fixtures.js";
import { hostPage } from "../support/hosts.js";
import { holdBack, host } from "../support/widget.js";

const player = (tag) => catalogue(tag, "www/player");
const playButtons = (page) =>
  page.locator('[part~="play"]').evaluateAll((all) => all.map((it) => it.ariaLabel));

test("widgets inherit their languages, follow changes, and load only their share", async ({
  page,
  site,
}) => {
  const files = await site({ headers: { "access-control-allow-origin": "*" } });
  const body = `<quarter-turn></quarter-turn><quarter-turn lang="zh-Hans"></quarter-turn>
    <quarter-turn lang="de"></quarter-turn>
    <div lang="pt-BR"><template shadowrootmode="open"><p><quarter-turn></quarter-turn></template></div>`;
  const script = `${files.url}quarterturn.js`;
  await page.goto((await site({ files: { "/index.html": hostPage(script, body) } })).url);
  const expectPlay = (...words) => expect.poll(() => playButtons(page)).toEqual(words);
  await expectPlay("Play", player("zh").play, "Play", player("pt").play);
  const languages = [...files.served.keys()].filter((path) => /-(\w\w|\w\w-coach)\.js/.test(path));
  expect(languages.sort()).toEqual(["/quarterturn-pt.js", "/quarterturn-zh.js"]);

  await page.locator("html").evaluate((it) => it.setAttribute("lang", "fr"));
  await page.locator("div[lang] > p").evaluate((it) => it.setAttribute("lang", "en"));
  await expectPlay(player("fr").play, player("zh").play, "Play", "Play");
  await page.evaluate(async (script) => {
    await (await import(script)).addLanguage("de", { "www/player": { play: "Abspielen" } });
  }, script);
  await expectPlay(player("fr").play, player("zh").play, "Abspielen", "Play");
});

test("a solver paints by its language's initials, and its labels win", async ({ page }) => {
  const labels = { Solve: "Go", White: "Neige", "Hold the": "Tenez" };
  await host(page, `<quarter-turn lang="fr" controls="solver" labels='${JSON.stringify(labels)}'>`);
  await expect(button(page, "Go")).toBeVisible();
  await expect(button(page, player("fr").scramble)).toBeVisible();
  await sticker(page, 0).focus();
  for (const key of "ujvb") await page.keyboard.press(key);
  expect(await read(page, "facelets")).toMatch(/^BDFU/);
  await expect(sticker(page, 1)).toHaveAttribute("data-letter", "J");
  await expect(sticker(page, 1)).toHaveAccessibleName(/jaune/);
  await expect(sticker(page, 3)).toHaveAccessibleName(/Neige/);
  await button(page, catalogue("fr", "rust/editor")["guide-start"]).click();
  await expect(page.locator(".guide")).toContainText("Tenez vert centre towards you");
  await button(page, player("fr").scan).click();
  await expect(button(page, catalogue("fr", "www/scanner")["by-hand"])).toBeVisible();
});

test.describe("in a browser that prefers Portuguese", () => {
  test.use({ locale: "pt-BR", viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });

  async function choose(page, tag) {
    await page.locator(".site-header summary").click();
    await page.locator("#language").selectOption(tag);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await page.keyboard.press("Escape");
  }

  test("the app shows no English first, and its menu loses nothing", async ({ page }) => {
    const release = await holdBack(page, "**/app-pt.js");
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.locator("body")).toHaveCSS("opacity", "0");
    release();
    await page.locator("#text").fill(MIXED);
    await button(page, player("pt").solve).click();
    await expect(page).toHaveTitle(catalogue("pt", "www/solver-page").title);
    await expect(cube(page)).toHaveAttribute("alg", /\w/);
    await choose(page, "en");
    await expect(button(page, "Copy stickers")).toBeVisible();
    await expect(page.getByRole("textbox", { name: "Scramble or stickers" })).toHaveValue(MIXED);
    await expect(cube(page)).toHaveAttribute("alg", /\w/);
    await openApp(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });

  for (const name of ["index", "learn", "pll", "analyse", "embed", "circuit", "performance"]) {
    test(`${name}.html fits a phone, and changes wholly to Chinese`, async ({ page }) => {
      await page.goto(`${name}.html`, { waitUntil: "networkidle" });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await choose(page, "zh");
      // Two small words together are a phrase of some language.
      const phrases = () =>
        page.evaluate(() => {
          const copy = document.documentElement.cloneNode(true);
          for (const code of copy.querySelectorAll("script, noscript, pre, code, [translate=no]"))
            code.remove();
          const named = [...copy.querySelectorAll("[aria-label]")].map((it) => it.ariaLabel);
          return [copy.textContent, ...named].join("\n").match(/\p{Ll}{3} \p{Ll}{2,}/gu);
        });
      await expect.poll(phrases).toBe(null);
    });
  }
});
