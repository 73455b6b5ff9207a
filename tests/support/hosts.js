// A site that embeds the widget, and the check that the widget works there.
// The page may be Playwright's, Puppeteer's, or that of tests/webkit.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { MIXED, SOLVED } from "./cubes.js";
import { optimalScramble } from "./optimal.js";
import { drawFace, facesOf } from "./pictures.js";

export const WIDGET = `<quarter-turn setup="R U F' D2 L B"></quarter-turn>`;

export function hostPage(script, body = WIDGET) {
  const head = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>`;
  return `${head}<script type="module" src="${script}"></script>${body}`;
}

/** Gives a list that collects whatever goes wrong in a page. */
export function watchForErrors(page) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => {
    const isIcon = message.location().url?.endsWith("favicon.ico");
    if (message.type() === "error" && !isIcon) errors.push(message.text());
  });
  return errors;
}

/** The gzipped bytes of all that a server has sent, but for the host's own pages. */
export function gzippedCode(served) {
  const code = [...served].filter(([path]) => !path.endsWith(".html"));
  return code.reduce((sum, [, body]) => sum + gzipSync(body).length, 0);
}

/** Polls until `condition` holds, and gives its value. */
export async function eventually(condition, what, patienceMs = 30_000) {
  const deadline = Date.now() + patienceMs;
  while (true) {
    const value = await condition();
    if (value) return value;
    assert.ok(Date.now() < deadline, `gave up waiting until ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** Whether a picture has plenty of both red and green, as the default view of a cube does. */
function showsStickers(png) {
  const { data } = PNG.sync.read(Buffer.from(png));
  let [red, green] = [0, 0];
  for (let i = 0; i < data.length; i += 4) {
    if (data[i] > 2 * data[i + 1] + 40) red++;
    if (data[i + 1] > 2 * data[i] + 40) green++;
  }
  return red > 200 && green > 200;
}

/** The optimal method has files of its own, which a host must serve too. */
export async function assertProverLoads(page) {
  const { length, optimal } = await page.evaluate(() => {
    const widget = document.querySelector("quarter-turn");
    widget.seek(0);
    return widget.solve({ method: "optimal", tableMB: 32 });
  });
  assert.deepEqual([length, optimal], [6, true]);
}

/** So has the search for any goal, which counts the half turn twice. */
export async function assertCoachLoads(page) {
  const { length, optimal } = await page.evaluate(() => {
    const widget = document.querySelector("quarter-turn");
    widget.seek(0);
    return widget.solve({ method: "optimal", metric: "qtm" });
  });
  assert.deepEqual([length, optimal], [7, true]);
}

/** So has the solver of big cubes. It leaves the widget with a 4x4x4. */
export async function assertBigLoads(page) {
  const { moves } = await page.evaluate(() => {
    const widget = document.querySelector("quarter-turn");
    return Object.assign(widget, { alg: "", stickers: "", size: 4, setup: "Rw U Fw2" }).solve();
  });
  assert.equal(moves, "Fw2 U' Rw'");
}

/** So has each language, whose lessons are apart from its widget's words. */
export async function assertLanguageLoads(page) {
  const { stages } = await page.evaluate(() => {
    const widget = document.querySelector("quarter-turn");
    widget.seek(0);
    return widget.solve({ method: "beginner", lang: "zh" });
  });
  assert.doesNotMatch(stages[1].steps[0].text, /[a-z]{3}/);
}

/** So has the scanner. With no camera it takes photos, so the widget is given six. */
export async function assertScannerWorks(page) {
  const photos = facesOf(MIXED).map((face, at) => {
    const { data } = jpeg.encode(drawFace(face, { seed: at + 1 }), 90);
    return data.toString("base64");
  });
  const facelets = await page.evaluate(async (photos) => {
    const until = async (find) => {
      while (!find()) await new Promise((resume) => setTimeout(resume, 50));
      return find();
    };
    const widget = document.querySelector("quarter-turn");
    widget.controls = "solver";
    (await until(() => widget.shadowRoot.querySelector('[part~="scan"]'))).click();
    const input = await until(() =>
      document.body.lastChild.shadowRoot?.querySelector("[type=file]"),
    );
    const transfer = new DataTransfer();
    for (const photo of photos)
      transfer.items.add(
        new File([Uint8Array.from(atob(photo), (it) => it.charCodeAt(0))], "a.jpg"),
      );
    const changed = new Promise((resolve) => widget.addEventListener("change", resolve));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
    return (await changed).detail.facelets;
  }, photos);
  assert.equal(facelets, MIXED);
}

/** Solves the page's widget, and sees the solved cube on its 3D canvas. */
export async function assertWidgetWorks(page) {
  const { length, facelets } = await page.evaluate(async () => {
    await customElements.whenDefined("quarter-turn");
    const widget = document.querySelector("quarter-turn");
    await widget.ready;
    const { length } = await widget.solve();
    widget.pause();
    widget.seek(length);
    return { length, facelets: widget.facelets };
  });
  assert.ok(length > 0);
  assert.equal(facelets, SOLVED);
  const canvas = await page.evaluateHandle(() =>
    document.querySelector("quarter-turn").shadowRoot.querySelector("canvas"),
  );
  await eventually(async () => showsStickers(await canvas.screenshot()), "the cube is drawn");
}

/** Opens the app, and waits for the service worker that isolates its later pages. */
export async function installApp(page, url) {
  await page.goto(url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
}

/** Proves a cube in the installed app, on two workers that copy no table. */
export async function assertWorkersShareATable(page, url) {
  await page.goto(`${url}performance.html`);
  const prove = async (moves) => {
    const { applyMoves, prepare, solve } = await import(new URL("quarterturn.js", location));
    const phases = new Set();
    const options = { tableMB: 32, workers: 2, onProgress: ({ phase }) => phases.add(phase) };
    await prepare(options);
    const { length } = await solve(await applyMoves(moves), { ...options, method: "optimal" });
    return [crossOriginIsolated, length, ...phases];
  };
  assert.deepEqual(await page.evaluate(prove, optimalScramble(15)), [true, 15, "tables", "search"]);
}
