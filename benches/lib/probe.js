// Watches a page from outside the player, so that ours and the peer's are measured alike.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";

/** Runs in the page before its scripts. It counts WebGL draws, and keeps hold of wasm memories. */
function installProbe() {
  const probe = { draws: 0, frames: 0, firstShown: 0, lastShown: 0, memories: [] };
  globalThis.probe = probe;
  const nextFrame = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) => {
    probe.frames++;
    return nextFrame(callback);
  };
  // What is drawn in one frame is on the screen when the next begins.
  const noteShown = () => {
    probe.lastShown = performance.now();
    probe.firstShown ||= probe.lastShown;
  };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of Object.keys(prototype).filter((name) =>
      /^draw(Arrays|Elements)/.test(name),
    )) {
      const draw = prototype[name];
      prototype[name] = function (...args) {
        probe.draws++;
        nextFrame(noteShown);
        return draw.apply(this, args);
      };
    }
  }
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      if (this.exports.memory) probe.memories.push(this.exports.memory);
    }
  };
  /** Waits until something has been drawn after `since`, and then nothing for a second. */
  probe.settled = async (since) => {
    while (probe.lastShown <= since || performance.now() - probe.lastShown < 1000) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      await new Promise((resolve) => nextFrame(resolve));
    }
    return probe.lastShown - since;
  };
}

/** Gives `measure` a blank page of this player's site, in a new browser. */
export async function inNewBrowser(player, measure) {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(installProbe);
    await page.goto(`${player.url}blank.html`);
    return await measure(page);
  } finally {
    await browser.close();
  }
}

/** In megabytes, after collecting garbage: all the browser's processes, the JS heap, and wasm. */
export async function memory(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  await page.waitForTimeout(300);
  await devtools.send("HeapProfiler.collectGarbage");
  const browser = await page.context().browser().newBrowserCDPSession();
  const ids = (await browser.send("SystemInfo.getProcessInfo")).processInfo.map(({ id }) => id);
  const kibibytes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], {
    encoding: "utf8",
  }).match(/\d+/g);
  const wasm = await page.evaluate(() =>
    probe.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0),
  );
  return {
    processes: kibibytes.reduce((sum, size) => sum + size * 1024, 0) / 1e6,
    heap: (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6,
    wasm: wasm / 1e6,
  };
}
