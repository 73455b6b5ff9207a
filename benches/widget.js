// <quarter-turn> beside cubing.js's <twisty-player>, in Chromium.

import { gzippedCode } from "../tests/support/hosts.js";
import { median, printTable } from "./lib/measure.js";
import { ours, peer } from "./lib/players.js";
import { inNewBrowser, memory } from "./lib/probe.js";

async function downloads(page, player) {
  const kilobytes = () => gzippedCode(player.served) / 1000;
  await page.goto(`${player.url}one.html`);
  await page.evaluate(() => probe.settled(0));
  const play = kilobytes();
  await page.evaluate(player.solve);
  return {
    "Download to play (KB gzipped)": play,
    "Download to play and solve (KB gzipped)": kilobytes(),
  };
}

async function firstFrame(page, player) {
  await page.goto(`${player.url}one.html`);
  await page.evaluate(() => probe.settled(0));
  const before = await page.evaluate(() => ({
    draws: probe.draws,
    frames: probe.frames,
    shown: probe.firstShown,
  }));
  await page.waitForTimeout(2000);
  const after = await page.evaluate(() => ({ draws: probe.draws, frames: probe.frames }));
  return {
    "First frame (ms)": before.shown,
    "Draws and frame requests in 2 s of idling":
      after.draws + after.frames - before.draws - before.frames,
  };
}

/** Adds widgets, and gives the milliseconds until the last of those in view is drawn. */
function addWidgets(page, player, count) {
  return page.evaluate(async (markup) => {
    const start = performance.now();
    document.body.innerHTML = markup;
    return probe.settled(start);
  }, player.markup.repeat(count));
}

async function openEmptyPage(page, player) {
  await page.goto(`${player.url}empty.html`);
  await page.evaluate((tag) => customElements.whenDefined(tag), player.tag);
}

async function crowd(page, player) {
  // A new browser goes on growing for a few seconds, whatever its page is.
  await page.waitForTimeout(5000);
  const blank = await memory(page);
  await openEmptyPage(page, player);
  const ms = await addWidgets(page, player, 500);
  const full = await memory(page);
  return {
    "500 widgets: until those in view are drawn (ms)": ms,
    "500 widgets: memory of all processes (MB)": full.processes - blank.processes,
    "500 widgets: JS heap and wasm (MB)": full.heap + full.wasm - blank.heap,
  };
}

/** The first thousand take the memory that later ones should reuse. */
async function churn(page, player) {
  await openEmptyPage(page, player);
  const held = [];
  for (let round = 0; round < 3; round++) {
    await addWidgets(page, player, 1000);
    await page.evaluate(() => document.body.replaceChildren());
    const { heap, wasm } = await memory(page);
    held.push(heap + wasm);
  }
  return { "Kept for each 1,000 added and removed (MB)": (held[2] - held[0]) / 2 };
}

export default async function ({ quick }) {
  const players = [await ours(), await peer()];
  const repeats = new Map([
    [downloads, 1],
    [firstFrame, quick ? 1 : 15],
    [crowd, quick ? 1 : 3],
    [churn, 1],
  ]);
  const rows = [["", "quarter-turn", "twisty-player", "Ours ÷ peer's"]];
  for (const [measure, count] of repeats) {
    const runs = players.map(() => []);
    // The players take turns, so that a busy moment of the machine falls on both.
    for (let run = 0; run < count; run++) {
      for (const [i, player] of players.entries()) {
        runs[i].push(await inNewBrowser(player, (page) => measure(page, player)));
      }
    }
    for (const name of Object.keys(runs[0][0])) {
      const [mine, theirs] = runs.map((figures) => median(figures.map((figure) => figure[name])));
      rows.push([
        name,
        mine.toFixed(1),
        theirs.toFixed(1),
        theirs > 0 ? (mine / theirs).toFixed(2) : "",
      ]);
    }
  }
  printTable(rows);
  for (const player of players) player.close();
}
