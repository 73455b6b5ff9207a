// The widget in WebKit, on a site of another origin.

import assert from "node:assert/strict";
import { test } from "node:test";
import { applyMoves } from "../../dist/quarterturn.js";
import { serve } from "../../scripts/lib/server.js";
import { dist } from "../support/folders.js";
import {
  assertScannerWorks,
  assertWidgetWorks,
  assertWorkersShareATable,
  eventually,
  hostPage,
  installApp,
  WIDGET,
} from "../support/hosts.js";
import { openWebKit } from "./webdriver.js";

/** WebDriver reports neither a page's errors nor its workers, so the page notes them itself. */
function keepNotes() {
  window.notes = { errors: [], workersAnswered: false };
  const noteError = (event) =>
    notes.errors.push(String(event.reason ?? event.detail ?? event.message));
  addEventListener("error", noteError, true);
  addEventListener("unhandledrejection", noteError);
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        if (data.answer) notes.workersAnswered = true;
      });
    }
  };
}

async function embed(t, widget) {
  const ours = await serve(dist, { headers: { "access-control-allow-origin": "*" } });
  const html = hostPage(`${ours.url}quarterturn.js`, `<script>(${keepNotes})()</script>${widget}`);
  const host = await serve(dist, { files: { "/index.html": html } });
  t.after(() => [ours, host].map((server) => server.close()));
  const page = await openWebKit(t);
  await page.goto(host.url);
  await page.evaluate(() => document.querySelector("quarter-turn").ready);
  return page;
}

test("it draws in 3D, and solves and scans in workers", async (t) => {
  const page = await embed(t, WIDGET);
  await assertWidgetWorks(page);
  const isFlat = () =>
    document.querySelector("quarter-turn").shadowRoot.querySelector("canvas").hidden;
  assert.equal(await page.evaluate(isFlat), false);
  await assertScannerWorks(page);
  assert.deepEqual(await page.evaluate(() => notes), { errors: [], workersAnswered: true });
});

test("workers share a table", async (t) => {
  // As in Safari. WebKit for Linux has it off.
  process.env.JSC_useSharedArrayBuffer = "1";
  t.after(() => delete process.env.JSC_useSharedArrayBuffer);
  const server = await serve(dist);
  t.after(() => server.close());
  const page = await openWebKit(t);
  await installApp(page, server.url);
  await assertWorkersShareATable(page, server.url);
});

test("Play turns the cube through its moves, frame by frame", async (t) => {
  const alg = "R U R' U'";
  const page = await embed(t, `<quarter-turn alg="${alg}"></quarter-turn>`);
  await page.evaluate(() => {
    const widget = document.querySelector("quarter-turn");
    const canvas = widget.shadowRoot.querySelector("canvas");
    Object.assign(window, { moves: [], pictures: new Set([canvas.toDataURL()]) });
    widget.addEventListener("frame", () => pictures.add(canvas.toDataURL()));
    widget.addEventListener("move", ({ detail }) => moves.push(detail.move));
    widget.addEventListener("ended", ({ detail }) =>
      Object.assign(window, { end: detail.facelets }),
    );
  });
  await (await page.control("Play")).click();
  const end = await eventually(() => page.evaluate(() => window.end), "the moves end");
  assert.equal(end, await applyMoves(alg));
  await eventually(() => page.evaluate(() => pictures.size > 1), "the picture changes");
  assert.deepEqual(await page.evaluate(() => [moves.join(" "), notes.errors]), [alg, []]);
});

test("each of 110 listed moves can be scrolled to", async (t) => {
  const page = await embed(t, `<quarter-turn alg="${"R U2 F' L D' ".repeat(22)}"></quarter-turn>`);
  const reached = await page.evaluate(() => {
    const list = document.querySelector("quarter-turn").shadowRoot.querySelector('[part="alg"]');
    const moves = [...list.querySelectorAll("[data-move]")];
    const { top, bottom } = list.getBoundingClientRect();
    return moves.filter((move) => {
      list.scrollTop += move.getBoundingClientRect().top - top;
      const place = move.getBoundingClientRect();
      return place.top >= top - 1 && place.bottom <= bottom + 1;
    }).length;
  });
  assert.equal(reached, 110);
});
